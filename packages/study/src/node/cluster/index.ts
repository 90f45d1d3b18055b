export { clusterExecutor, type ClusterExecutor, type ClusterOptions } from './client/executor.js';
export { serveCluster, type WorkerOptions } from './worker/serve.js';

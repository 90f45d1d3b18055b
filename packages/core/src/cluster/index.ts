export {
  correlationDistance,
  correlationDistanceInPlace,
  distanceOfDistances,
  distanceOfDistancesAsync,
  distanceOfDistancesProgram,
} from './distance.js';
export { linkage, linkageMethods, type LinkageMethod } from './linkage.js';
export { optimalClusters, type Clusters, type OptimalClustersOptions } from './optimal-clusters.js';
export { silhouetteByCount, type SilhouetteRules } from './silhouette.js';
export { clusterMembers, cutTree, leafOrder, type ClusterTree } from './tree.js';

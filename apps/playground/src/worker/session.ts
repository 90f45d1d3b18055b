import { type AnyComponentClass, type Executor, webWorkerExecutor } from '@afml/core';
import { StageCache } from '@afml/study';
import { pluginComponents } from './plugin.js';

export const TASK_WORKER = 'tasks';
const MOST_WORKERS = 8;
const CACHED_STAGES = 48;

export interface Session {
  components: AnyComponentClass[];
  cache: StageCache;
  executor: Executor;
}

export function taskWorker(plugin?: string): Worker {
  const worker = new Worker(location.href, { type: 'module', name: TASK_WORKER });
  worker.postMessage(plugin);
  return worker;
}

let current: { plugin?: string; session: Session } | undefined;

/** Stages are cached by their specs, which do not show a change in a plugin's code. So new code gets a new session. */
export function sessionFor(plugin?: string): Session {
  if (current && current.plugin === plugin) return current.session;
  const components = pluginComponents(plugin);
  void current?.session.executor.close();
  const executor = webWorkerExecutor({
    workers: Math.min(MOST_WORKERS, navigator.hardwareConcurrency),
    createWorker: () => taskWorker(plugin),
  });
  current = { plugin, session: { components, cache: new StageCache(CACHED_STAGES), executor } };
  return current.session;
}

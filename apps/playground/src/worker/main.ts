import { errorToRecord, serveWebWorker } from '@afml/core';
import { tasks as conformanceTasks } from '@afml/plugins';
import { studyCatalog, tasks } from '@afml/study';
import type { EngineReply, EngineRequest } from '../engine/protocol.js';
import { methods } from './methods.js';
import { pluginComponents } from './plugin.js';
import { TASK_WORKER } from './session.js';

const reply = (message: EngineReply): void => postMessage(message);

function serveEngine(): void {
  const running = new Map<number, AbortController>();
  addEventListener('message', async ({ data: request }: MessageEvent<EngineRequest>) => {
    const { id } = request;
    if ('cancel' in request) return running.get(id)?.abort();
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const output = await methods[request.method as keyof typeof methods](request.input as never, {
        signal: controller.signal,
        report: (activity) => reply({ id, activity }),
      });
      reply({ id, output });
    } catch (error) {
      reply({ id, error: errorToRecord(error) });
    } finally {
      running.delete(id);
    }
  });
}

/** The first message is the source of the user's plugin, if any, whose components the tasks may name. */
function serveTasks({ data: plugin }: MessageEvent<string | undefined>): void {
  serveWebWorker({ tasks: [...tasks, ...conformanceTasks], catalog: studyCatalog(pluginComponents(plugin)) });
}

// One script plays both parts, so the packages are downloaded and compiled once.
if (self.name === TASK_WORKER) addEventListener('message', serveTasks, { once: true });
else serveEngine();

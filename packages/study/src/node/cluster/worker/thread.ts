import { type MessagePort, parentPort } from 'node:worker_threads';
import { decodeContainer, encodeContainer, errorToRecord, openJob } from '@afml/core';
import { loadPlugins } from '@afml/plugins/node';
import { studyCatalog } from '../../../catalog.js';
import { KIND } from '../wire/messages.js';
import { clusterTasks } from '../wire/tasks.js';
import type { ThreadReply, ThreadRequest } from './threads.js';

const [folder, ...plugins] = process.argv.slice(2);
const abilities = { tasks: clusterTasks, catalog: studyCatalog(await loadPlugins(plugins, folder)) };

/** The last job stays open, and with it whatever its tasks have cached. */
let open: { task: string; hash: string; run(input: unknown): Promise<unknown> } | undefined;

async function answer({ task, hash, shared, input }: ThreadRequest): Promise<ThreadReply> {
  try {
    if (open?.task !== task || open.hash !== hash) {
      open = { task, hash, run: await openJob(task, decodeContainer(shared, KIND.shared), abilities) };
    }
    return { output: encodeContainer(KIND.output, await open.run(decodeContainer(input, KIND.input))) };
  } catch (error) {
    return { error: errorToRecord(error) };
  }
}

const port = parentPort as MessagePort;
port.on('message', async (request: ThreadRequest | 'forget') => {
  if (request === 'forget') open = undefined;
  else port.postMessage(await answer(request));
});

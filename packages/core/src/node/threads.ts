import { existsSync, realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Catalog } from '../components/catalog.js';
import { inlineExecutor } from '../executor/inline.js';
import { WorkerPool } from '../executor/pool.js';
import type { Executor, Job } from '../executor/task.js';

export interface ThreadOptions {
  /** Default: one for each core. */
  workers?: number;
  /** Jobs estimated to take less than this stay inline; 0 sends every job to a thread. */
  inlineBelowMs?: number;
}

/** The `workerData` of a thread that runs tasks, and so must start no threads of its own. */
export const THREAD_MARK = 'afml-thread';

/** A thread can import a JavaScript file, but importing the entry script would run the user's program again. */
function isImportable(module: string | undefined): module is string {
  const [, entry] = process.argv;
  const entryUrl = entry && existsSync(entry) ? pathToFileURL(realpathSync(entry)).href : undefined;
  return module !== undefined && /^file:.*\.[cm]?js(\?.*)?$/.test(module) && module !== entryUrl;
}

const noted = new Set<string>();

function modulesFor({ task, onNote }: Job, catalog: Catalog): string[] | undefined {
  const definitions = [...catalog].map(({ definition }) => definition);
  const local = [...definitions, task].find(({ module }) => !isImportable(module));
  if (!local) return [...new Set([task, ...definitions].map(({ module }) => module as string))];

  const message = `"${local.id}" runs on one core. To use them all, export it from a JavaScript module other than the entry script, with module: import.meta.url (in definePlugin, if its plugin has a setup).`;
  if (onNote) onNote({ code: 'inline', message });
  else if (!noted.has(local.id)) console.warn(`afml: ${message}`);
  noted.add(local.id);
  return undefined;
}

/** Runs tasks on worker threads that share the job's memory. They start when needed and never keep the process alive. */
export function threadExecutor({ workers = availableParallelism(), inlineBelowMs }: ThreadOptions = {}): Executor {
  if (workers === 1 && inlineBelowMs === undefined) return inlineExecutor;
  return new WorkerPool({
    workers,
    inlineBelowMs,
    modulesFor,
    spawn(onReply, onCrash) {
      // The parent's flags are meant for its entry script, and some of them stop a thread from starting.
      const worker = new Worker(new URL('./thread.js', import.meta.url), { workerData: THREAD_MARK, execArgv: [] });
      worker
        .on('message', onReply)
        .on('error', onCrash)
        .on('exit', (code) => onCrash(`exit code ${code}`));
      return {
        post: (request) => worker.postMessage(request),
        setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
        terminate: () => void worker.terminate(),
      };
    },
  });
}

import { pack, unpack } from '../codec/pack.js';
import { mapTree } from '../codec/tree.js';
import { isTypedArray } from '../columns/arrays.js';
import type { Catalog } from '../components/catalog.js';
import { AfmlError } from '../errors/error.js';
import { type ErrorRecord, errorToRecord } from '../errors/transfer.js';
import { readyComponents } from './inline.js';
import type { Task } from './task.js';

/** What a worker can run. */
export interface Abilities {
  tasks: readonly Task[];
  catalog: Catalog;
}

/** Sent with a worker's first task of a job. Only threads are given modules to import. */
export interface JobOpening {
  task: string;
  modules: string[];
  shared: unknown;
}

export type WorkerRequest = { opening?: JobOpening; input: unknown } | 'forget';
export type WorkerReply = { output: unknown } | { error: ErrorRecord };

/** Structured cloning copies a view's whole buffer, so a view of part of one is cut out first. */
export function trimViews(value: unknown): unknown {
  return mapTree(value, (node) => {
    const isPartial =
      isTypedArray(node) && node.buffer instanceof ArrayBuffer && node.byteLength < node.buffer.byteLength;
    return isPartial ? node.slice() : undefined;
  });
}

/** Unpacks a job's shared data once, and returns the function from a packed input to its packed output. */
export async function openJob(
  id: string,
  packedShared: unknown,
  { tasks, catalog }: Abilities,
): Promise<(input: unknown) => Promise<unknown>> {
  const task = tasks.find((candidate) => candidate.id === id);
  if (!task)
    throw new AfmlError('worker', `This worker does not know the task "${id}"`, {
      remedy: 'Export the task from its module, or list it among the worker’s tasks',
    });
  const shared = unpack<never>(packedShared, catalog);
  await readyComponents(shared);
  return async (packedInput) => {
    const input = unpack<never>(packedInput, catalog);
    await readyComponents(input);
    return pack(await task.run(shared, input));
  };
}

/** A worker's side of a pool: the handler for its incoming messages. */
export function serveTasks(
  reply: (message: WorkerReply) => void,
  abilitiesFor: (opening: JobOpening) => Abilities | Promise<Abilities>,
): (request: WorkerRequest) => Promise<void> {
  let runTask: ((input: unknown) => Promise<unknown>) | undefined;
  return async (request) => {
    if (request === 'forget') {
      runTask = undefined;
      return;
    }
    try {
      const { opening, input } = request;
      if (opening) runTask = await openJob(opening.task, opening.shared, await abilitiesFor(opening));
      reply({ output: trimViews(await runTask?.(input)) });
    } catch (error) {
      reply({ error: errorToRecord(error) });
    }
  };
}

import { unpack } from '../codec/pack.js';
import { mapTree } from '../codec/tree.js';
import { isTypedArray, type TypedArray } from '../columns/arrays.js';
import type { Catalog } from '../components/catalog.js';
import { AfmlError, cancelledError, messageOf, throwIfCancelled } from '../errors/error.js';
import { errorFromRecord } from '../errors/transfer.js';
import { describeJob } from './describe-job.js';
import { inlineExecutor, readyComponents } from './inline.js';
import { type JobOpening, trimViews, type WorkerReply, type WorkerRequest } from './serve.js';
import type { Executor, Job } from './task.js';

// Pool libraries hide which worker takes a task. This one needs to know, to send a job's data to each worker once.

/** A thread or a Web Worker, as the pool sees it. */
export interface WorkerPort {
  post(request: WorkerRequest): void;
  /** Whether it should keep the process alive. */
  setBusy(busy: boolean): void;
  terminate(): void;
}

export interface PoolOptions {
  workers: number;
  /** Jobs estimated to take less than this stay inline. By default, whatever would not repay the workers' overhead. */
  inlineBelowMs?: number;
  spawn(onReply: (reply: WorkerReply) => void, onCrash: (cause: unknown) => void): WorkerPort;
  /** The modules that workers must import for a job, or undefined when it cannot leave this thread. */
  modulesFor(job: Job, catalog: Catalog): string[] | undefined;
}

interface Running {
  job: Job;
  opening: JobOpening;
  inputs: unknown[];
  catalog: Catalog;
  started: number;
  finished: number;
  settle(error?: unknown): void;
}

interface Slot {
  port: WorkerPort;
  /** The job whose data it holds, and the task that it is running. */
  holds?: Running;
  index?: number;
}

const START_MS = 300;
const DISPATCH_MS = 10;
const LEAST_SHARED_BYTES = 4096;

function shareMemory(value: unknown): unknown {
  if (typeof SharedArrayBuffer === 'undefined') return trimViews(value);
  const copies = new Map<TypedArray, TypedArray>();
  return mapTree(value, (node) => {
    if (!isTypedArray(node) || node.buffer instanceof SharedArrayBuffer) return undefined;
    if (node.byteLength < LEAST_SHARED_BYTES) return node.slice();
    let copy = copies.get(node);
    if (!copy) {
      copy = new (node.constructor as new (buffer: SharedArrayBuffer) => TypedArray)(
        new SharedArrayBuffer(node.byteLength),
      );
      copy.set(node);
      copies.set(node, copy);
    }
    return copy;
  });
}

/** An executor over workers that start when first needed. */
export class WorkerPool implements Executor {
  readonly workers: number;
  private readonly options: PoolOptions;
  private readonly slots = new Set<Slot>();
  private readonly running = new Set<Running>();
  private inlineMs = 0;

  constructor(options: PoolOptions) {
    if (!Number.isInteger(options.workers) || options.workers < 1 || options.workers > 1024) {
      throw new AfmlError('bad-option', `There cannot be ${options.workers} workers`, {
        option: 'workers',
        remedy: 'Use a whole number from 1 to 1024',
      });
    }
    this.workers = options.workers;
    this.options = options;
  }

  async run(job: Job): Promise<void> {
    throwIfCancelled(job.signal);
    if (this.isSmall(job)) return inlineExecutor.run(job);
    const { shared, inputs, catalog } = describeJob(job);
    const modules = this.options.modulesFor(job, catalog);
    if (!modules) return inlineExecutor.run(job);
    // Models among the outputs are used on this thread too.
    if ([...catalog].some(({ definition }) => definition.load)) await readyComponents([job.shared, job.inputs]);

    const opening = { task: job.task.id, modules, shared: shareMemory(shared) };
    return new Promise((resolve, reject) => {
      const cancel = (): void => running.settle(cancelledError());
      const running: Running = {
        ...{ job, opening, inputs, catalog, started: 0, finished: 0 },
        settle: (error) => {
          job.signal?.removeEventListener('abort', cancel);
          this.release(running);
          if (error === undefined) resolve();
          else reject(error);
        },
      };
      job.signal?.addEventListener('abort', cancel);
      this.running.add(running);
      if (job.signal?.aborted) cancel();
      else this.dispatch();
    });
  }

  async close(): Promise<void> {
    const running = [...this.running];
    this.running.clear();
    for (const entry of running) entry.settle(cancelledError());
    for (const slot of this.slots) this.stop(slot);
  }

  private isSmall({ estimatedMs = Infinity, inputs }: Job): boolean {
    const { inlineBelowMs } = this.options;
    if (inlineBelowMs !== undefined) return estimatedMs < inlineBelowMs;
    if (estimatedMs < DISPATCH_MS || inputs.length === 1) return true;
    if (this.slots.size > 0) return false;
    // Many middling jobs repay starting the workers, though no single one would.
    this.inlineMs += estimatedMs;
    return this.inlineMs < START_MS;
  }

  private dispatch(): void {
    for (const running of this.running) {
      while (running.started < running.inputs.length) {
        const idle = [...this.slots].filter(({ index }) => index === undefined);
        const slot = idle.find(({ holds }) => holds === running) ?? idle[0] ?? this.start();
        if (!slot) return;
        const opening = slot.holds === running ? undefined : running.opening;
        slot.holds = running;
        slot.index = running.started++;
        slot.port.setBusy(true);
        try {
          slot.port.post({ opening, input: trimViews(running.inputs[slot.index]) });
        } catch (error) {
          return running.settle(error);
        }
      }
    }
  }

  private start(): Slot | undefined {
    if (this.slots.size >= this.workers) return undefined;
    const slot: Slot = {
      port: this.options.spawn(
        (reply) => this.slots.has(slot) && this.receive(slot, reply),
        (cause) => this.slots.has(slot) && this.crash(slot, cause),
      ),
    };
    this.slots.add(slot);
    return slot;
  }

  private receive(slot: Slot, reply: WorkerReply): void {
    const running = slot.holds as Running;
    const index = slot.index as number;
    slot.index = undefined;
    slot.port.setBusy(false);
    if ('error' in reply) return running.settle(errorFromRecord(reply.error));
    // Hand out the next task first, so that the worker is not idle while this result is handled.
    this.dispatch();
    try {
      running.job.onResult(unpack(reply.output, running.catalog), index);
    } catch (error) {
      return running.settle(error);
    }
    if (++running.finished === running.inputs.length) running.settle();
  }

  private crash(slot: Slot, cause: unknown): void {
    this.stop(slot);
    if (slot.index === undefined) return;
    slot.holds?.settle(
      new AfmlError('worker', `A worker stopped in the middle of a task: ${messageOf(cause)}`, {
        cause,
        remedy: 'Run again with fewer workers if memory ran out, or with one to see the fault',
      }),
    );
  }

  /** Ends a job: a worker that is still running one of its tasks is stopped, and the others let go of its data. */
  private release(running: Running): void {
    this.running.delete(running);
    for (const slot of this.slots) {
      if (slot.holds !== running) continue;
      slot.holds = undefined;
      if (slot.index === undefined) slot.port.post('forget');
      else this.stop(slot);
    }
    this.dispatch();
  }

  private stop(slot: Slot): void {
    this.slots.delete(slot);
    slot.port.terminate();
  }
}

import { AfmlError, cancelledError, errorFromRecord } from '@afml/core';
import type { Methods } from '../worker/methods.js';
import type { Activity, EngineReply, EngineRequest } from './protocol.js';

export type Method = keyof Methods;
export type Input<Name extends Method> = Parameters<Methods[Name]>[0];
export type Output<Name extends Method> = Awaited<ReturnType<Methods[Name]>>;

interface Call {
  request: EngineRequest;
  activity: Activity;
  resolve(output: never): void;
  reject(error: unknown): void;
}

/** A worker in the middle of a long loop cannot hear a request to stop, so it is given only this long. */
const GRACE_MS = 600;

/** The page's side of a worker that runs the afml packages. The worker keeps only caches, so it can be replaced. */
export class Engine {
  private worker?: Worker;
  private lastId = 0;
  private readonly calls = new Map<number, Call>();
  private readonly stopping = new Set<number>();
  private readonly onActivity: (activity: Activity | undefined) => void;

  /** `onActivity` hears what the oldest unfinished call is doing. */
  constructor(onActivity: (activity: Activity | undefined) => void) {
    this.onActivity = onActivity;
  }

  call<Name extends Method>(method: Name, input: Input<Name>): Promise<Output<Name>> {
    return new Promise((resolve, reject) => {
      const request = { id: ++this.lastId, method, input };
      this.calls.set(request.id, { request, activity: { stage: 'Computing' }, resolve, reject });
      this.post(request);
      this.announce();
    });
  }

  /** Rejects every unfinished call at once, and replaces the worker if it does not stop by itself. */
  cancel(): void {
    const ids = [...this.calls.keys()];
    for (const id of ids) {
      this.stopping.add(id);
      this.post({ id, cancel: true });
    }
    this.rejectAll(cancelledError());
    setTimeout(() => ids.some((id) => this.stopping.has(id)) && this.restart(), GRACE_MS);
  }

  /** Ends the worker now. The next call starts another. */
  terminate(reason: AfmlError = cancelledError()): void {
    this.rejectAll(reason);
    this.restart();
  }

  private restart(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.stopping.clear();
    for (const { request } of this.calls.values()) this.post(request);
  }

  private rejectAll(reason: AfmlError): void {
    for (const call of this.calls.values()) call.reject(reason);
    this.calls.clear();
    this.announce();
  }

  private post(request: EngineRequest): void {
    if (!this.worker) {
      this.worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
      this.worker.onmessage = ({ data }: MessageEvent<EngineReply>) => this.receive(data);
      this.worker.onerror = (event) => {
        event.preventDefault();
        const problem = `The worker stopped: ${event.message ?? 'its script did not load'}`;
        this.terminate(new AfmlError('worker', problem, { remedy: 'Try again, or reload the page' }));
      };
    }
    this.worker.postMessage(request);
  }

  private receive(reply: EngineReply): void {
    const call = this.calls.get(reply.id);
    if ('activity' in reply) {
      if (call) call.activity = reply.activity;
    } else {
      this.calls.delete(reply.id);
      this.stopping.delete(reply.id);
      if ('error' in reply) call?.reject(errorFromRecord(reply.error));
      else call?.resolve(reply.output as never);
    }
    this.announce();
  }

  private announce(): void {
    this.onActivity(this.calls.values().next().value?.activity);
  }
}

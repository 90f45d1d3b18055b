import { fingerprint } from '../codec/pack.js';
import { mapTree } from '../codec/tree.js';
import { isTypedArray } from '../columns/arrays.js';
import { instrumentName, soleInstrument, splitByInstrument } from '../columns/instruments.js';
import type { Table } from '../columns/market.js';
import { AfmlError } from '../errors/error.js';

/** A stream's whole state as plain data, ready for the container or for `stream(snapshot)`. */
export interface Snapshot {
  /** Identifies the component and options that the states belong to. */
  owner: string;
  states: [instrument: string, state: unknown][];
}

/** A causal computation: how its input is cut into chunks, and what comes later, never changes its output. */
export interface Stream<Input, Output> {
  push(chunk: Input): Output;
  snapshot(): Snapshot;
}

/** A deep copy of plain data. Unlike `structuredClone`, it copies only the part of a buffer that a view covers. */
export function cloneState<State>(state: State): State {
  return mapTree(state, (node) => {
    if (isTypedArray(node)) return node.slice();
    return node instanceof Map || node instanceof Set ? structuredClone(node) : undefined;
  }) as State;
}

/** One state for each instrument that a stream has met. `owner` is the component, or the options, behind the stream. */
export class InstrumentStates<State> {
  private readonly states: Map<string, State>;
  private readonly owner: unknown;
  private readonly init: () => State;
  /** Consecutive chunks are usually of one instrument. */
  private latest?: { instrument: string; state: State };

  constructor(owner: unknown, init: () => State, snapshot?: Snapshot) {
    if (snapshot && snapshot.owner !== fingerprint(owner)) {
      throw new AfmlError('bad-input', 'This snapshot was taken of a stream with other settings', {
        remedy: 'Resume it with the component and options that wrote it',
      });
    }
    this.owner = owner;
    this.init = init;
    this.states = new Map(cloneState(snapshot?.states) as [string, State][] | undefined);
  }

  of(instrument: string): State {
    if (this.latest?.instrument === instrument) return this.latest.state;
    let state = this.states.get(instrument);
    if (state === undefined) this.states.set(instrument, (state = this.init()));
    this.latest = { instrument, state };
    return state;
  }

  entries(): [instrument: string, state: State][] {
    return [...this.states];
  }

  snapshot(): Snapshot {
    return { owner: fingerprint(this.owner), states: cloneState(this.entries()) };
  }
}

export interface InstrumentResult<Result> {
  code: number;
  rows: Int32Array;
  result: Result;
}

/** Steps each instrument in a chunk with its own state. `merge` is needed only when the chunk holds several. */
export function byInstrument<Chunk extends Table, State, Result>(
  states: InstrumentStates<State>,
  chunk: Chunk,
  step: (state: State, part: Chunk) => Result,
  merge: (parts: InstrumentResult<Result>[]) => Result,
): Result {
  const sole = soleInstrument(chunk);
  if (sole !== undefined) return step(states.of(instrumentName(chunk, sole)), chunk);
  return merge(
    splitByInstrument(chunk).map(({ name, code, rows, table }) => ({
      code,
      rows,
      result: step(states.of(name), table),
    })),
  );
}

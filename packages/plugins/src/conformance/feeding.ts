import {
  cloneState,
  decodeContainer,
  encodeContainer,
  isTypedArray,
  Random,
  rowCount,
  sliceTable,
  type Snapshot,
  type Table,
} from '@afml/core';
import { firstDifference, joinOutputs, type Output } from './compare.js';
import type { Feed } from './exercise.js';

type Opened = ReturnType<Feed['open']>;

/** Pushes a copy and then overwrites it, as a reader that reuses its buffers would. */
function pushRows(stream: Opened, input: Table, from: number, to?: number): Output {
  const chunk = cloneState(sliceTable(input, from, to));
  const output = stream.push(chunk);
  for (const column of Object.values(chunk)) if (isTypedArray(column)) column.fill(0);
  return output;
}

function inChunks({ input, open }: Feed, nextSize: () => number): Output {
  const stream = open();
  const parts: Output[] = [];
  for (let from = 0; from < rowCount(input);) parts.push(pushRows(stream, input, from, (from += nextSize())));
  return joinOutputs(parts);
}

export function chunkingFault(feed: Feed, seed: number, tolerance: number): string | undefined {
  const random = new Random(seed);
  const whole = inChunks(feed, () => rowCount(feed.input));
  const chunkings = { 'one row at a time': () => 1, 'in chunks of up to 100 rows': () => 1 + random.int(100) };
  for (const [name, nextSize] of Object.entries(chunkings)) {
    const moved = firstDifference(whole, inChunks(feed, nextSize), tolerance);
    if (moved) return `when the input came ${name}, ${moved}`;
  }
  return undefined;
}

/** Stops a stream at a few rows, and compares going on with resuming from its stored snapshot. */
export function resumingFault({ input, open }: Feed): string | undefined {
  for (const share of [0.1, 0.5, 0.77]) {
    const cut = Math.floor(share * rowCount(input)) + 1;
    const stream = open();
    if (!stream.snapshot) return undefined;
    pushRows(stream, input, 0, cut);
    const bytes = encodeContainer('snapshot', stream.snapshot());
    const expected = pushRows(stream, input, cut);
    const moved = firstDifference(expected, pushRows(open(decodeContainer<Snapshot>(bytes, 'snapshot')), input, cut));
    if (moved) return `after the stream was resumed from a snapshot at row ${cut}, ${moved}`;
  }
  return undefined;
}

import { AfmlError } from '@afml/core';
import type { z } from 'zod';
import { bars } from '../formula/options.js';
import { extend, type History } from '../window/history.js';

/** A scan of every start at every bar is refused past this many regressions in one call: about a minute's work. */
const MAX_REGRESSIONS = 5e9;

export function maxLengthOption(unit: string): z.ZodOptional<z.ZodInt> {
  return bars(2).optional().describe(`The longest window, in ${unit}. Without it, state and cost grow with the data.`);
}

/** The values of the windows that end at a bar: `values[from]` to `values[to]`, both included. */
export type Scan = (values: Float64Array, from: number, to: number, row: number) => void;

export function requireTractable(owner: string, regressions: number, remedy: string): void {
  if (regressions <= MAX_REGRESSIONS) return;
  throw new AfmlError(
    'limit',
    `${owner} would fit ${regressions.toPrecision(2)} windows, and the limit is ${MAX_REGRESSIONS.toPrecision(1)}.`,
    { remedy },
  );
}

/** Calls `scan` for each row of the chunk that ends at least `shortest` values, with up to `longest` of them. */
export function scanBack(
  owner: string,
  history: History,
  chunk: Float64Array,
  [shortest, longest]: [number, number],
  scan: Scan,
): void {
  const known = history.values.length;
  requireTractable(
    owner,
    chunk.length * Math.min(longest, known + chunk.length / 2),
    'Set or shorten maxLength, or use coarser bars.',
  );
  const values = extend(history, chunk, longest - 1);
  for (let to = Math.max(known, shortest - 1); to < values.length; to++) {
    scan(values, Math.max(0, to - longest + 1), to, to - known);
  }
}

export function lengthConflict({
  minLength,
  maxLength = Infinity,
}: {
  minLength: number;
  maxLength?: number;
}): string | undefined {
  return maxLength < minLength ? `maxLength (${maxLength}) is under minLength (${minLength})` : undefined;
}

export const lengthTags = ({ minLength, maxLength }: { minLength: number; maxLength?: number }): number[] =>
  maxLength ? [minLength, maxLength] : [minLength];

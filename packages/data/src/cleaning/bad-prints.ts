import {
  checkTicks,
  durationSchema,
  instrumentName,
  instrumentRunEnd,
  InstrumentStates,
  type Note,
  parseDuration,
  parseOptions,
  positionsWhere,
  type Snapshot,
  type Stream,
  takeTable,
  type Ticks,
} from '@afml/core';
import { z } from 'zod';
import { findBadPrints, newTape } from './tape.js';

export const badPrintSchema = z.strictObject({
  multiple: z.number().min(1).default(25).describe('A print is far when it is this many typical price changes away'),
  minMove: z.number().positive().default(0.001).describe('A move below this fraction of the price is never far'),
  window: z
    .int()
    .min(3)
    .max(1001)
    .refine((window) => window % 2 === 1, 'Give an odd number')
    .default(5)
    .describe('Prints in the trailing median. A real jump is believed once it fills half of them'),
  pause: durationSchema.default('15m').describe('After a silence this long the market may reopen at any price'),
});

export type BadPrintOptions = z.input<typeof badPrintSchema>;

/** `push` gives the ticks that were kept: the chunk itself, when all were. */
export interface BadPrintStream extends Stream<Ticks, Ticks> {
  /** How many prints were dropped so far, those before a snapshot included. */
  readonly dropped: number;
  /** The counted note for those prints, or no note if there were none. */
  readonly notes: Note[];
}

/** {@link dropBadPrints} on chunks, with one state for each instrument. */
export function badPrintStream(options: BadPrintOptions = {}, snapshot?: Snapshot): BadPrintStream {
  const parsed = parseOptions(badPrintSchema, options, 'dropBadPrints');
  const limits = { multiple: parsed.multiple, minMove: parsed.minMove, pause: parseDuration(parsed.pause) };
  const tapes = new InstrumentStates({ badPrints: parsed }, () => newTape(parsed.window), snapshot);
  const bad: number[] = [];
  return {
    push(ticks) {
      checkTicks(ticks, tapes);
      const rows = ticks.time.length;
      for (let from = 0, to; from < rows; from = to) {
        to = instrumentRunEnd(ticks, from);
        findBadPrints(tapes.of(instrumentName(ticks, ticks.instrument?.[from] ?? 0)), ticks, from, to, limits, bad);
      }
      return bad.length === 0 ? ticks : withoutRows(ticks, bad.splice(0));
    },
    snapshot: () => tapes.snapshot(),
    get dropped() {
      return tapes.entries().reduce((total, [, tape]) => total + tape.dropped, 0);
    },
    get notes() {
      const count = this.dropped;
      const message = `Dropped ${count} bad print${count === 1 ? '' : 's'}, far from the prices just before.`;
      return count === 0 ? [] : [{ code: 'bad-prints', message, count }];
    },
  };
}

/**
 * Drops trades that are far from both the last good price and the trailing median, such as late reports and
 * mistyped prices, and counts them in a note. "Far" scales with recent volatility. Each trade is judged when it
 * arrives, from earlier trades only, so a real jump within a session passes from its fourth print on (by default), and
 * an opening gap passes whole.
 */
export function dropBadPrints(ticks: Ticks, options: BadPrintOptions = {}): Ticks {
  const stream = badPrintStream(options);
  const kept = stream.push(ticks);
  return kept === ticks ? ticks : { ...kept, notes: [...(ticks.notes ?? []), ...stream.notes] };
}

function withoutRows(ticks: Ticks, ascending: readonly number[]): Ticks {
  let next = 0;
  const isKept = (row: number): boolean => {
    if (next === ascending.length || row !== ascending[next]) return true;
    next++;
    return false;
  };
  return takeTable(ticks, positionsWhere(ticks.time.length, isKept));
}

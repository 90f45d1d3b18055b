import { AfmlError, defineSizer, parseOptions, type Numbers, type Signals } from '@afml/core';
import { z } from 'zod';
import { sizeCalls } from './signals.js';

/** How many bets are open on each side. */
export interface BetCounts {
  readonly activeLong: Numbers;
  readonly activeShort: Numbers;
}

const limit = (side: string): z.ZodOptional<z.ZodNumber> =>
  z.number().positive().optional().describe(`The ${side} bets that use the whole budget (default: the most so far)`);
const schema = z.strictObject({ maxLong: limit('long'), maxShort: limit('short') });

interface Peaks {
  long: number;
  short: number;
}

/** The counts, checked to be present, `length` long and not negative. */
export function checkedCounts({ activeLong, activeShort }: Partial<BetCounts>, length: number): BetCounts {
  const remedy = 'Give activeLong and activeShort, one count of open bets for each signal; activeBetCounts makes them';
  if (activeLong?.length !== length || activeShort?.length !== length) {
    throw new AfmlError('bad-input', 'Sizing by concurrency needs the number of open bets on each side', { remedy });
  }
  for (let i = 0; i < length; i++) {
    if (Math.min(activeLong[i], activeShort[i]) >= 0 && activeLong[i] + activeShort[i] < Infinity) continue;
    throw new AfmlError('bad-input', `Row ${i} has ${activeLong[i]} long and ${activeShort[i]} short bets`, { remedy });
  }
  return { activeLong, activeShort };
}

/** Gives each call the part of a net position that lies on its own side. */
export function followNetPosition(signals: Signals, net: Float64Array): Float64Array {
  return sizeCalls(signals, (i) => signals.side[i] * net[i]);
}

function spend(peaks: Peaks, { activeLong, activeShort }: BetCounts, limits: z.output<typeof schema>): Float64Array {
  const share = (count: number, most: number): number => (count === 0 ? 0 : Math.min(1, count / most));
  return Float64Array.from(activeLong, (long, i) => {
    peaks.long = Math.max(peaks.long, long);
    peaks.short = Math.max(peaks.short, activeShort[i]);
    return share(long, limits.maxLong ?? peaks.long) - share(activeShort[i], limits.maxShort ?? peaks.short);
  });
}

/**
 * The budgeting rule of §10.2: long / maxLong − short / maxShort, so that the position is full only when as many bets
 * agree as ever do. The book takes the maxima over the whole sample, which looks ahead; here they are the largest so
 * far, unless given.
 */
export function budgetSizes(counts: BetCounts, options: z.input<typeof schema> = {}): Float64Array {
  const limits = parseOptions(schema, options, 'budgetSizes');
  return spend({ long: 0, short: 0 }, checkedCounts(counts, counts.activeLong?.length ?? 0), limits);
}

/** {@link budgetSizes} for each call. One that goes against the balance of open bets is no bet. */
export const BudgetSizer = defineSizer({
  id: 'budget-sizer',
  version: 1,
  description: 'Bets by the share of the most concurrent long and short bets that is open now',
  module: import.meta.url,
  schema,
  init: (): Peaks => ({ long: 0, short: 0 }),
  step: (peaks, signals, limits) =>
    followNetPosition(signals, spend(peaks, checkedCounts(signals, signals.side.length), limits)),
});

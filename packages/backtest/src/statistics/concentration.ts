import { finiteOrNull } from '@afml/core';
import type { Numbers } from '@afml/core';
import { sum } from '@afml/core/stats';
import { checkLengths, checkTimes, finiteFrom, warmUp } from '../series.js';

/** Each index runs from 0 (evenly spread) to 1 (all in one), and is null for fewer than three parts. */
export interface Concentration {
  readonly gains: number | null;
  readonly losses: number | null;
  /** Of the number of bets in each calendar month (UTC), empty months included. Null without times. */
  readonly months: number | null;
}

/**
 * Whether the result rests on a few bets or a few months (§14.5.1), by the Herfindahl-Hirschman index rescaled as
 * (Σw² − 1/n) / (1 − 1/n). A bet that returns exactly 0 is neither a gain nor a loss; the book counts it as a gain.
 */
export function concentration(betReturns: Numbers, time?: Numbers): Concentration {
  const values = finiteFrom(betReturns, 'returns');
  checkLengths(betReturns.length, { time });
  if (time) checkTimes(time);
  return {
    gains: herfindahl(values.filter((value) => value > 0)),
    losses: herfindahl(values.filter((value) => value < 0)),
    months: time ? herfindahl(monthlyCounts(finiteFrom(time, 'time', warmUp(betReturns)))) : null,
  };
}

function herfindahl(parts: Float64Array): number | null {
  if (parts.length < 3) return null;
  const total = sum(parts);
  const even = 1 / parts.length;
  return finiteOrNull(Math.max(0, (sum(parts.map((part) => (part / total) ** 2)) - even) / (1 - even)));
}

function monthlyCounts(times: Float64Array): Float64Array {
  if (times.length === 0) return times;
  const months = times.map((time) => {
    const date = new Date(time);
    return 12 * date.getUTCFullYear() + date.getUTCMonth();
  });
  const counts = new Float64Array(months[months.length - 1] - months[0] + 1);
  for (const month of months) counts[month - months[0]]++;
  return counts;
}

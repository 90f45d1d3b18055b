import { AfmlError } from '../errors/error.js';
import type { Numbers } from '../columns/arrays.js';
import { checkLength, checkSpans, type Spans } from './spans.js';
import { timeOrder } from './time-order.js';

export interface TimeDecayOptions {
  /**
   * The factor that the oldest data tends to, above -1 and at most 1. With 1 nothing decays. A negative value gives
   * that share of the data, the oldest, no weight at all.
   */
  readonly oldest: number;
  /** Start times, which order the labels. Several instruments need them, because their positions do not compare. */
  readonly t0?: Numbers | undefined;
}

function startClock({ start, instrument }: Spans, t0: Numbers | undefined): Numbers {
  if (t0) checkLength('t0', t0, start.length);
  for (let row = 0; row < start.length; row++) {
    if (t0 && !Number.isFinite(t0[row])) {
      throw new AfmlError('bad-input', `Label ${row} starts at time ${t0[row]}.`, { remedy: 'Give finite times.' });
    }
    if (!t0 && instrument && instrument[row] !== instrument[0]) {
      throw new AfmlError('bad-input', 'Bar positions cannot order the labels of several instruments.', {
        remedy: "Pass the labels' start times as t0.",
        option: 't0',
      });
    }
  }
  return t0 ?? start;
}

/**
 * Factors that rise to 1 for the newest label, linearly in cumulative uniqueness and not in time (§4.7). There is one
 * factor per label, in input order; labels that start together accumulate in input order.
 */
export function timeDecay(spans: Spans, uniqueness: Numbers, { oldest, t0 }: TimeDecayOptions): Float64Array {
  checkSpans(spans);
  checkLength('uniqueness', uniqueness, spans.start.length);
  if (!(oldest > -1 && oldest <= 1)) {
    throw new AfmlError('bad-option', `The oldest weight of a time decay cannot be ${oldest}.`, {
      remedy: 'Give a number above -1 and at most 1.',
      option: 'oldest',
    });
  }

  const factors = new Float64Array(uniqueness.length);
  let total = 0;
  for (const row of timeOrder(startClock(spans, t0))) {
    if (!(uniqueness[row] > 0 && uniqueness[row] < Infinity)) {
      throw new AfmlError('bad-input', `Label ${row} has the uniqueness ${uniqueness[row]}.`, {
        remedy: 'Pass the result of averageUniqueness, which is always positive.',
      });
    }
    total += uniqueness[row];
    factors[row] = total;
  }
  const fall = oldest >= 0 ? 1 - oldest : 1 / (1 + oldest);
  return factors.map((cumulative) => Math.max(0, 1 - fall * (1 - cumulative / total)));
}

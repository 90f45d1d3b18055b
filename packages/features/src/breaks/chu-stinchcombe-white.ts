import { defineIndicator, type Numbers } from '@afml/core';
import { mean } from '@afml/core/stats';
import { z } from 'zod';
import { completeRows, requireRows } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { emptyHistory, missing } from '../window/history.js';
import { maxLengthOption, scanBack } from './lookback.js';

/** The constant of the one-sided 5% boundary (§17.3.2). */
const B_5_PERCENT = 4.6;

export interface CusumStatistic {
  statistic: Float64Array;
  /** The one-sided 5% value for the reference bar of each statistic. */
  criticalValue: Float64Array;
}

const criticalValueAt = (gap: number): number => Math.sqrt(B_5_PERCENT + Math.log(gap));
const standardise = (move: number, variance: number, gap: number): number =>
  move === 0 ? 0 : move / Math.sqrt(variance * gap);

const cusum = formula({
  name: 'chuStinchcombeWhite',
  options: {
    direction: z.enum(['up', 'down', 'both']).default('up').describe('Which departures count.'),
    maxLength: maxLengthOption('changes'),
  },
  tags: ({ direction, maxLength }) => (maxLength ? [direction, maxLength] : [direction]),
  parts: () => ['statistic', 'criticalValue'],
  warmUp: () => 1,
  memory: () => Infinity,
  init: () => ({ history: emptyHistory(), changes: 0, variance: 0 }),
  step(state, [series], { direction, maxLength = Infinity }) {
    const statistic = missing(series.length);
    const criticalValue = missing(series.length);
    const sign = direction === 'down' ? -1 : 1;
    const twoSided = direction === 'both';
    scanBack('chuStinchcombeWhite', state.history, series, [2, maxLength + 1], (y, from, to, row) => {
      state.variance += ((y[to] - y[to - 1]) ** 2 - state.variance) / ++state.changes;
      let best = -Infinity;
      let gap = 1;
      for (let n = to - 1; n >= from; n--) {
        const move = sign * (y[to] - y[n]);
        const score = (move * (twoSided ? move : Math.abs(move))) / (to - n);
        if (score <= best) continue;
        best = score;
        gap = to - n;
      }
      const move = sign * (y[to] - y[to - gap]);
      statistic[row] = standardise(twoSided ? Math.abs(move) : move, state.variance, gap);
      criticalValue[row] = criticalValueAt(gap);
    });
    return [statistic, criticalValue];
  },
});

/**
 * The Chu–Stinchcombe–White CUSUM test on levels (§17.3.2): at each position, the largest (yₜ − yₙ)/(σ·√(t − n)) over
 * earlier n, where σ² is the mean squared change up to t. Pass log prices. The critical value holds at 5% for one fixed
 * n and one direction; after the maximum it is crossed more often. A series that has not moved gives 0.
 */
export function chuStinchcombeWhite(series: Numbers, options: OptionsOf<typeof cusum> = {}): CusumStatistic {
  const [statistic, criticalValue] = evaluate(cusum, { series }, options);
  return { statistic, criticalValue };
}

/** The statistic of the last value against each earlier position n. The last position, and any warm-up, are NaN. */
export function chuStinchcombeWhiteProfile(series: Numbers): CusumStatistic {
  const [y] = completeRows('chuStinchcombeWhiteProfile', { series });
  requireRows('chuStinchcombeWhiteProfile', 2, y.length);
  const last = y.length - 1;
  const variance = mean(y.subarray(1).map((value, t) => (value - y[t]) ** 2));
  const statistic = missing(series.length);
  const criticalValue = missing(series.length);
  for (let gap = 1; gap <= last; gap++) {
    statistic[series.length - 1 - gap] = standardise(y[last] - y[last - gap], variance, gap);
    criticalValue[series.length - 1 - gap] = criticalValueAt(gap);
  }
  return { statistic, criticalValue };
}

/** {@link chuStinchcombeWhite} as an indicator, on the log close by default. */
export const ChuStinchcombeWhite = defineIndicator({
  id: 'chu-stinchcombe-white',
  version: 1,
  description: 'The CUSUM test on levels, with its critical value.',
  module: import.meta.url,
  ...onSeries(cusum, 'logClose'),
});

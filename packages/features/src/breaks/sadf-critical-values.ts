import { AfmlError, parseOptions, Random, seedSchema } from '@afml/core';
import { quantileOfSorted } from '@afml/core/stats';
import { z } from 'zod';
import { schemaOf } from '../formula/formula.js';
import { bars } from '../formula/options.js';
import { requireTractable } from './lookback.js';
import { sadf, supremumAdf } from './sadf.js';

const schema = schemaOf(supremumAdf, {
  length: bars(3).describe('The length of the series to be tested.'),
  replications: z.int().min(20).max(100_000).default(500).describe('Random walks to simulate.'),
  seed: seedSchema,
});

/** Every simulated value is held until the quantiles are taken: this many make 800 MB. */
const MAX_VALUES = 1e8;

type ByLevel<Value> = Record<'90%' | '95%' | '99%', Value>;

export interface SadfCriticalValues {
  /** For each position, to date a bubble. About 5% of a random walk's positions lie above the 95% line. */
  pointwise: ByLevel<Float64Array>;
  /** For the largest value of the whole series, to test whether there was any bubble. */
  supremum: ByLevel<number>;
}

const byLevel = <Value>(at: (p: number) => Value): ByLevel<Value> => ({
  '90%': at(0.9),
  '95%': at(0.95),
  '99%': at(0.99),
});

/**
 * Critical values of {@link sadf}, from seeded Gaussian random walks without drift. Give the options that the statistic
 * was computed with. Clustered volatility makes real prices cross these lines more often than the level says.
 */
export function sadfCriticalValues(options: z.input<typeof schema>): SadfCriticalValues {
  const { length, replications, seed, ...test } = parseOptions(schema, options, 'sadfCriticalValues');
  const remedy = 'Use fewer replications, or a shorter series.';
  requireTractable(
    'sadfCriticalValues',
    replications * length * Math.min(length / 2, test.maxLength ?? Infinity),
    remedy,
  );
  if (replications * length > MAX_VALUES) {
    throw new AfmlError(
      'limit',
      `sadfCriticalValues would hold ${replications * length} values, and the limit is ${MAX_VALUES}.`,
      { remedy },
    );
  }
  const byPosition = Array.from({ length }, () => new Float64Array(replications));
  const suprema = new Float64Array(replications).fill(-Infinity);
  const walk = new Float64Array(length);
  const random = new Random(seed);
  for (let replication = 0; replication < replications; replication++) {
    for (let t = 1; t < length; t++) walk[t] = walk[t - 1] + random.normal();
    sadf(walk, test).forEach((statistic, t) => {
      byPosition[t][replication] = statistic;
      if (statistic > suprema[replication]) suprema[replication] = statistic;
    });
  }
  for (const statistics of [suprema, ...byPosition]) statistics.sort();
  return {
    pointwise: byLevel((p) => Float64Array.from(byPosition, (statistics) => quantileOfSorted(statistics, p))),
    supremum: byLevel((p) => quantileOfSorted(suprema, p)),
  };
}

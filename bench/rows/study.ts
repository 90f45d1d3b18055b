import { syntheticTicks, DollarBars } from '@afml/data';
import { RandomForestClassifier } from '@afml/estimators';
import { Momentum, MovingAverageCrossover, ZScore } from '@afml/features';
import { CusumFilter, EwmVolatility, TripleBarrier } from '@afml/labels';
import { Ledger, runStudy } from '@afml/study';
import { growth, race } from '../harness/index.js';

const ticks = syntheticTicks({ length: 2_000_000, spacing: '1s' });
const barValue = ticks.price.reduce((total, price, row) => total + price * ticks.size[row], 0) / 3000;
const barVolatility = 0.01 * Math.sqrt(2_000_000 / 3000 / 86_400);
const [threshold, horizon, trees, windows] = [1.55 * barVolatility, 20, 5, [5, 10, 15, 20, 30, 40]];

// The peer fits 15 CPCV splits for each trial. A study needs them only for its best trial, so here each trial gets 15
// walk-forward folds as well, and the study makes more fits than the peer does.
const study = {
  bars: new DollarBars({ threshold: barValue }),
  events: new CusumFilter({ threshold }),
  primary: new MovingAverageCrossover({ fast: 2, slow: 5 }),
  labels: new TripleBarrier({ profitTake: 5, stopLoss: 5, horizon: { bars: horizon } }),
  features: [
    new Momentum({ window: 5 }),
    new Momentum({ window: 20 }),
    new ZScore({ window: 40 }),
    new EwmVolatility({ span: 40 }),
  ],
  model: new RandomForestClassifier({
    nEstimators: trees,
    bootstrap: 'sequential',
    maxSamples: 1,
    minWeightFractionLeaf: 0.05,
  }),
  validation: { nSplits: 15, nGroups: 6, nTestGroups: 2 },
  search: { grid: { 'primary.slow': windows } },
};

await race({
  name: 'Whole study: 2M ticks, about 800 labels, CPCV(6, 2), 6 trials, 5 trees a fit',
  inputs: {
    time: ticks.time,
    price: ticks.price,
    size: ticks.size,
    bar_value: barValue,
    threshold,
    barrier: 5 * barVolatility,
    windows,
    horizon,
    trees,
  },
  run: () => runStudy(study, { market: { ticks }, ledger: new Ledger() }),
  peers: [
    {
      name: 'five Python libraries',
      script: 'study.py:stack',
      once: true,
      must: 30,
      goal: 100,
      check({ result }, theirs) {
        // The libraries differ in where a bar ends and in their random draws, so the sizes of the jobs are compared.
        for (const count of ['bars', 'labels'] as const) {
          if (Math.abs(result[count] / theirs[count][0] - 1) > 0.05)
            throw new Error(`${result[count]} ${count} against ${theirs[count][0]}`);
        }
      },
    },
  ],
});

await growth({
  name: 'Default study: time at 2M ticks over 200k',
  size: 200_000,
  prepare(length) {
    const trades = syntheticTicks({ length });
    return () => runStudy({}, { market: { ticks: trades }, ledger: new Ledger() });
  },
});

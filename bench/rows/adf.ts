import { adfTest } from '@afml/features';
import { assertClose, growth, race } from '../harness/index.js';
import { randomWalk } from '../inputs/barriers.js';

const long = randomWalk(1_000_000).map(Math.log);
const series = long.slice(0, 100_000);
const maxLags = 30;

await race({
  name: 'ADF: 100k points, lag chosen by AIC up to 30',
  inputs: { series, maxLags },
  run: () => adfTest(series, { lags: 'aic', maxLags }),
  peers: [
    {
      name: 'statsmodels',
      script: 'features.py:adf',
      must: 10,
      goal: 50,
      check: ({ statistic, pValue, lags }, theirs) => assertClose([statistic, pValue, lags], theirs.result, 1e-7),
    },
  ],
});

await growth({
  name: 'ADF: time at 1M points over 100k',
  size: 100_000,
  prepare: (size) => () => adfTest(long.subarray(0, size), { maxLags }),
});

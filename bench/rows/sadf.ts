import { sadf } from '@afml/features';
import { assertClose, growth, race } from '../harness/index.js';
import { randomWalk } from '../inputs/barriers.js';

const long = randomWalk(10_000).map(Math.log);
const series = long.slice(0, 2000);
const options = { lags: 1, minLength: 50 };

await race({
  name: 'SADF: 2,000 points, 1 lag, at least 50 rows',
  inputs: { series, ...options },
  // mlfinpy always fits a trend.
  run: () => sadf(series, { ...options, regression: 'ct' }),
  peers: [
    {
      name: 'mlfinpy',
      script: 'features.py:sadf',
      once: true,
      must: 300,
      goal: 1500,
      // It starts one row later than the first window allows, and inverts uncentred cross-products.
      check: (ours, theirs) => assertClose(ours.subarray(options.lags + options.minLength + 1), theirs.values, 1e-4),
    },
  ],
});

await growth({
  name: 'SADF: time at 10,000 points over 1,000 (quadratic)',
  size: 1000,
  prepare: (size) => () => sadf(long.subarray(0, size), options),
  must: 150,
});

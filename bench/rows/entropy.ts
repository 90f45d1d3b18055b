import { Random } from '@afml/core';
import { binaryEncoding, rollingEntropy } from '@afml/features';
import { assertClose, growth, race } from '../harness/index.js';

const random = new Random(1);
const long = Float64Array.from({ length: 1_000_000 }, () => random.normal());
const returns = long.slice(0, 100_000);
const options = { window: 100, estimator: 'kontoyiannis' } as const;

await race({
  name: 'Rolling Kontoyiannis entropy: 100k points, window 100',
  inputs: { returns, window: options.window },
  // The peer computes the pooled form, which is the costlier of the two.
  run: () => rollingEntropy(binaryEncoding(returns), { ...options, pooled: true }),
  peers: [
    {
      name: 'ml4t-engineer',
      script: 'features.py:entropy',
      must: 5,
      goal: 20,
      check: (ours, theirs) => assertClose(ours.subarray(options.window - 1), theirs.values),
    },
  ],
});

await growth({
  name: 'Rolling Kontoyiannis entropy: time at 1M points over 100k',
  size: 100_000,
  prepare: (size) => () => rollingEntropy(binaryEncoding(long.subarray(0, size)), options),
});

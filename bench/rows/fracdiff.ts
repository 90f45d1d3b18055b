import { fracDiff, fracDiffWeights } from '@afml/features';
import { assertClose, growth, race } from '../harness/index.js';
import { randomWalk } from '../inputs/barriers.js';

const series = randomWalk(1_000_000).map(Math.log);
const options = { d: 0.4, cutoff: 1e-5 };
const width = fracDiffWeights(options).length;
const check = (ours: Float64Array, theirs: Record<string, Float64Array>): void =>
  assertClose(ours.subarray(width - 1), theirs.values);

await race({
  name: 'FFD: 1M points, 1,458 weights',
  inputs: { series, width, ...options },
  run: () => fracDiff(series, options),
  peers: [
    { name: 'ml4t-engineer', script: 'features.py:fracdiff_engineer', must: 20, check },
    { name: 'SciPy', script: 'features.py:fracdiff_scipy', goal: 1, check },
  ],
});

await growth({
  name: 'FFD: time at 1M points over 100k',
  size: 100_000,
  prepare: (size) => () => fracDiff(series.subarray(0, size), options),
});

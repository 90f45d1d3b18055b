import { Random } from '@afml/core';
import { covarianceAsync } from '@afml/core/linalg';
import { assertClose, race } from '../harness/index.js';

const [rows, assets] = [2520, 2000];
const random = new Random(1);
const returns = Float64Array.from({ length: rows * assets }, () => random.normal());
const columns = Array.from({ length: assets }, (_, asset) => returns.subarray(asset * rows, (asset + 1) * rows));

await race({
  name: 'Covariance: 2,520 × 2,000, default backend',
  inputs: { returns, assets },
  run: () => covarianceAsync(columns),
  peers: [
    {
      name: 'NumPy',
      script: 'covariance.py:numpy',
      must: 0.15,
      goal: 0.4,
      check: (ours, theirs) => assertClose(Float64Array.from(ours.flatMap((row) => [...row])), theirs.covariance),
    },
  ],
});

import { float64Backend, Random, type TensorBackend } from '@afml/core';
import { covarianceAsync } from '@afml/core/linalg';
import { tfjsBackend } from '@afml/plugin-tfjs';
import { assertClose, race } from '../harness/index.js';

const [rows, assets] = [2520, 2000];
const random = new Random(1);
const returns = Float64Array.from({ length: rows * assets }, () => random.normal());
const columns = Array.from({ length: assets }, (_, asset) => returns.subarray(asset * rows, (asset + 1) * rows));

const raceNumpy = (
  name: string,
  backend: TensorBackend,
  must: number,
  goal: number,
  tolerance: number,
): Promise<void> =>
  race({
    name: `Covariance: 2,520 × 2,000, ${name}`,
    inputs: { returns, assets },
    run: () => covarianceAsync(columns, { backend }),
    peers: [
      {
        name: 'NumPy',
        script: 'covariance.py:numpy',
        must,
        goal,
        check: (ours, theirs) =>
          assertClose(Float64Array.from(ours.flatMap((row) => [...row])), theirs.covariance, tolerance),
      },
    ],
  });

await raceNumpy('default backend', float64Backend, 0.15, 0.4, 1e-9);
// Without the binding this fails, and says so. `node scripts/build-tfjs-node.js` builds it.
await raceNumpy('tfjs-node', await tfjsBackend({ backend: 'node' }), 0.7, 2, 1e-5);

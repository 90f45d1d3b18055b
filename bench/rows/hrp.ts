import { Random } from '@afml/core';
import { covariance } from '@afml/core/linalg';
import { HierarchicalRiskParity } from '@afml/portfolio';
import { assertClose, growth, race } from '../harness/index.js';

/** The sample covariance of assets driven by a market and twenty sectors. */
function sectorCovariance(assets: number): Float64Array[] {
  const random = new Random(1);
  const noise = () => Float64Array.from({ length: 500 }, () => random.normal());
  const market = noise();
  const sectors = Array.from({ length: 20 }, noise);
  const columns = Array.from({ length: assets }, (_, asset) => {
    const scale = 0.005 * (1 + random.float());
    return noise().map((own, row) => scale * (own + market[row] + sectors[asset % 20][row]));
  });
  return covariance(columns);
}

const matrix = sectorCovariance(2000);
const inputs = { covariance: Float64Array.from(matrix.flatMap((row) => [...row])), assets: matrix.length };
const direct = new HierarchicalRiskParity({ distance: 'direct' });
const paper = new HierarchicalRiskParity();
const peer = { name: 'PyPortfolioOpt (direct)', once: true };

await race({
  name: 'HRP: 2,000 assets, direct distance',
  inputs,
  run: () => direct.fit({ covariance: matrix }).weightVector,
  peers: [
    {
      ...peer,
      script: 'hrp.py:direct',
      must: 10,
      goal: 30,
      check: (ours, theirs) => assertClose(ours, theirs.weights),
    },
  ],
});

await race({
  name: "HRP: 2,000 assets, the paper's distance",
  inputs,
  run: async () => (await paper.fitAsync({ covariance: matrix })).weightVector,
  peers: [
    { ...peer, script: 'hrp.py:paper', must: 2, goal: 5, check: (ours, theirs) => assertClose(ours, theirs.weights) },
  ],
});

await growth({
  name: 'HRP, direct distance: 300 to 3,000 assets',
  size: 300,
  // The input itself grows a hundredfold, and leaves the cache.
  must: 200,
  prepare(assets) {
    const given = { covariance: sectorCovariance(assets) };
    return () => direct.fit(given);
  },
});

import { bootstrapStudy, calibrate } from '@afml/study';
import { expect, test } from 'vitest';
import { smallStudy, trendingTicks } from '../fixtures/studies.js';
import { rateOf } from './calibrate.js';

test('the default study rarely finds an edge that is not there, and finds one that is', async () => {
  const { falseDiscovery, noEdge, power } = await calibrate(
    {},
    { markets: 8, edges: [8], edgeMarkets: 5, halfLife: 2, bars: 2000 },
  );
  expect(noEdge.map(({ kind }) => kind)).toEqual(['random-walk', 'fat-tails', 'bounce', 'drift', 'correlated']);
  expect(falseDiscovery).toMatchObject({ markets: 40, inconclusive: 0 });
  expect(falseDiscovery.rate).toBeLessThanOrEqual(0.05);
  for (const { t } of power) expect(Math.abs(t - 8)).toBeLessThan(1.5);
  expect(power[0].edges + power[1].edges).toBeGreaterThanOrEqual(9);
});

test('a short-lived trend survives long blocks, and not a shuffle', async () => {
  const market = { ticks: trendingTicks() };
  const edgesWith = async (blockLength) => (await bootstrapStudy(smallStudy, { market, paths: 3, blockLength })).edges;
  expect([await edgesWith(200), await edgesWith(1)]).toEqual([3, 0]);
});

test('rates carry Wilson’s interval', () => {
  // statsmodels' proportion_confint(1, 10, method='wilson').
  const { low, high } = rateOf(
    Array.from({ length: 10 }, (_, index) => ({ verdict: index === 0 ? 'edge' : 'no-edge' })),
  );
  expect(low).toBeCloseTo(0.017876, 6);
  expect(high).toBeCloseTo(0.40415, 5);
});

import { dataset, defineClassifier, inlineExecutor, Random } from '@afml/core';
import { MetaLabeler, RandomForestClassifier } from '@afml/estimators';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import reference from '../fixtures/reference.json' with { type: 'json' };
import { FirstFeature, labelsOfLength, range, signalData } from '../fixtures/samples.js';
import {
  Accuracy,
  compareImportances,
  featureClusters,
  meanDecreaseAccuracy,
  meanDecreaseImpurity,
  pcaRankCorrelation,
  PurgedKFold,
  singleFeatureImportance,
  stackDatasets,
  weightedKendallTau,
} from '../index.js';

const executor = inlineExecutor;
const data = signalData(600);
const forest = new RandomForestClassifier({ nEstimators: 30, maxFeatures: 1, minSamplesLeaf: 10 });

describe('meanDecreaseImpurity', () => {
  const Fixed = defineClassifier({
    id: 'fixed',
    version: 1,
    schema: z.strictObject({}),
    fit: () => null,
    predictProba: () => [],
    importances: () => [Float64Array.of(0.5, 0, 0.5, 0), Float64Array.of(0, 0.5, 0.3, 0.2), new Float64Array(4)],
  });

  it('averages over the trees that split, counting an unused feature as zero', async () => {
    const rows = await meanDecreaseImpurity(new Fixed(), data);
    expect(rows.map(({ mean, standardError }) => [mean, standardError])).toEqual(
      [
        [0.25, 0.25],
        [0.25, 0.25],
        [0.4, 0.1],
        [0.1, 0.1],
      ].map((pair) => pair.map((value) => expect.closeTo(value, 12))),
    );
  });

  it('adds up a cluster within each tree', async () => {
    const [cluster] = await meanDecreaseImpurity(new Fixed(), data, { clusters: 'auto' });
    expect(cluster).toEqual({ name: 'a + echo', features: ['a', 'echo'], mean: 0.5, standardError: 0 });
  });

  it('refuses a model without trees, and clusters that are unknown or overlap', async () => {
    await expect(meanDecreaseImpurity(new FirstFeature(), data)).rejects.toThrow(/meanDecreaseAccuracy/);
    await expect(meanDecreaseImpurity(forest, data, { clusters: [['eco']] })).rejects.toThrow(/echo/);
    await expect(meanDecreaseImpurity(forest, data, { clusters: [['a'], ['a', 'b']] })).rejects.toThrow(/twice/);
  });
});

describe('out-of-sample importance', () => {
  const slow = range(20).map((row) => Number(row % 10 >= 5));
  const steps = labelsOfLength(20, 0, { X: { slow, row: range(20) }, y: slow });
  const options = { cv: new PurgedKFold({ nSplits: 2 }), scoring: new Accuracy(), executor };

  it('shuffles a slow feature, where a shift would leave it nearly intact', async () => {
    const [used, unused] = await meanDecreaseAccuracy(new FirstFeature(), steps, { ...options, nRepeats: 1000 });
    expect(Math.abs(used.mean - 0.5)).toBeLessThan(0.015);
    expect(unused).toMatchObject({ mean: 0, standardError: 0 });
  });

  it('scores each feature alone', async () => {
    const rows = await singleFeatureImportance(new FirstFeature(), steps, options);
    expect(rows.map(({ mean }) => mean)).toEqual([1, expect.closeTo(0.55, 12)]);
  });

  it('does not assess the features it is told to keep', async () => {
    const rows = await singleFeatureImportance(new FirstFeature(), steps, { ...options, keep: ['row'] });
    expect(rows.map(({ name }) => name)).toEqual(['slow']);
  });

  it('sees more in two substitutes shuffled together than in both apart', async () => {
    const [a, echo] = await meanDecreaseAccuracy(forest, data);
    const [both] = await meanDecreaseAccuracy(forest, data, { clusters: [['a', 'echo']] });
    expect(both.mean).toBeGreaterThan(a.mean + echo.mean);
  });
});

describe('compareImportances', () => {
  it('marks substitutes, and returns plain data', async () => {
    const result = await compareImportances(forest, data);
    expect(result.features.map(({ substituted }) => substituted)).toEqual([true, true, false, false]);
    expect(result.clusters.map(({ name }) => name)).toEqual(['a + echo', 'b', 'noise']);
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  });

  it("assesses a meta-labeler's features, and leaves its primary's calls alone", async () => {
    const side = data.y.map((_, row) => (row % 3 === 0 ? -1 : 1));
    const bets = labelsOfLength(data.rows, 2, {
      X: data.X.assign({ side }),
      y: data.y.map((y) => Number(y > 0)),
      side,
    });
    const { features } = await compareImportances(new MetaLabeler({ model: forest }), bets);
    expect(features.map(({ name }) => name)).toEqual(data.X.names);
    expect(features.map(({ mda }) => mda.mean > 0.02)).toEqual([true, true, true, false]);
  });

  it('has no MDI for a model without trees', async () => {
    const { features } = await compareImportances(new FirstFeature(), data, { executor });
    expect(features.map(({ mdi }) => mdi)).toEqual([null, null, null, null]);
  });

  it('clusters features that are constant or have gaps', () => {
    const gappy = data.X.column('b').map((value, row) => (row % 20 === 0 ? NaN : value));
    const extended = data.withFeatures(data.X.assign({ gappy, flat: new Float64Array(data.rows) }));
    expect(featureClusters(extended)).toEqual([['a', 'echo'], ['b', 'gappy'], ['noise'], ['flat']]);
  });
});

describe('importance against PCA rank', () => {
  it("matches SciPy's weighted tau, with and without ties", () => {
    for (const { a, b, tau } of reference.taus) expect(weightedKendallTau(a, b)).toBeCloseTo(tau, 12);
  });

  it.each(['mdi', 'mda'] as const)(
    'by %s, agrees when the signal follows the variance and not when it opposes it',
    async (method) => {
      const random = new Random(3);
      const factors = range(3).map(() => range(600).map(() => random.normal()));
      const X = Object.fromEntries(
        [0, 0, 0, 0, 1, 1, 2].map((k, i) => [`x${i}`, factors[k].map((v) => v + 0.05 * random.normal())]),
      );
      const tauFor = async (loadings: number[]) => {
        const y = range(600).map((row) =>
          Math.sign(loadings.reduce((sum, loading, k) => sum + loading * factors[k][row], 0)),
        );
        return (await pcaRankCorrelation(forest, labelsOfLength(600, 0, { X, y }), { method })).tau;
      };
      expect([await tauFor([2, 1, 0]), await tauFor([0, 1, 2])]).toEqual([expect.closeTo(1), expect.closeTo(-1)]);
    },
  );

  it.each(['mdi', 'mda'] as const)("keeps a meta-labeler's calls out of the components, by %s", async (method) => {
    const called = data.withFeatures(data.X.assign({ call: data.X.column('b').map(Math.sign) }));
    const estimator = new MetaLabeler({ primary: 'call', model: forest });
    const { components } = await pcaRankCorrelation(estimator, called, { method, executor });
    // a and its echo make one component of two features' variance, out of four.
    expect(components.map(({ name }) => name)).toEqual(['pc1', 'pc2', 'pc3']);
    expect(components[0].explainedVarianceRatio).toBeCloseTo(0.5, 1);
  });
});

describe('stackDatasets', () => {
  const other = signalData(600, 2);
  const rescaled = other.withFeatures(
    Object.fromEntries(
      other.X.names.toReversed().map((name) => [name, other.X.column(name).map((v) => 1000 + 50 * v)]),
    ),
  );

  it('puts instruments on one scale, using only the past', () => {
    const column = (universe: Parameters<typeof stackDatasets>[0]) => [...stackDatasets(universe).X.column('b')];
    expect(column({ data, rescaled })).toEqual(column({ data, other }).map((value) => expect.closeTo(value, 8)));
    expect(column({ data: data.take(range(100)) })).toEqual(column({ data }).slice(0, 100));
    expect(
      stackDatasets({ data, rescaled }, { standardize: ['a'] })
        .X.column('b')
        .slice(600),
    ).toEqual(rescaled.X.column('b'));
  });

  it("leaves a primary's calls as they are", () => {
    const side = data.X.column('a').map(Math.sign);
    expect(stackDatasets({ one: data.withFeatures({ side }) }).X.column('side')).toEqual(side);
  });

  it('finds what matters across the universe', async () => {
    const stacked = stackDatasets({ data, rescaled });
    const [, , b, noise] = await meanDecreaseAccuracy(forest, stacked);
    expect(stacked.instruments).toEqual(['data', 'rescaled']);
    expect(b.mean).toBeGreaterThan(0.1);
    expect(Math.abs(noise.mean)).toBeLessThan(0.01);
  });

  it("keeps each instrument's own bar returns for attribution", () => {
    const one = (bar: number) =>
      dataset({
        X: { x: [0] },
        y: [1],
        t0: [0],
        t1: [1],
        start: [0],
        end: [1],
        weighting: 'attribution',
        barReturns: [Float64Array.of(0, bar)],
      });
    expect([...stackDatasets({ calm: one(0.25), wild: one(0.75) }).sampleWeights()]).toEqual([0.5, 1.5]);
    expect(() => stackDatasets({ calm: one(0.25), data })).toThrow(/different features/);
  });
});

import { defineRegressor, inlineExecutor, Pipeline, type Progress } from '@afml/core';
import { DecisionTreeClassifier, MetaLabeler } from '@afml/estimators';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { Constant, FirstFeature, labelsOfLength, range, recorder, signalData } from '../fixtures/samples.js';
import {
  choice,
  CombinatorialPurgedKFold,
  gridSearch,
  halvingSearch,
  integer,
  logUniform,
  nestedCrossValidate,
  PurgedKFold,
  randomizedSearch,
  uniform,
  type SearchTrial,
} from '../index.js';

const executor = inlineExecutor;
const cv = new PurgedKFold({ nSplits: 2, embargo: 0 });
const zeros = labelsOfLength(20, 0, { y: new Float64Array(20) });

describe('gridSearch', () => {
  it('tabulates every candidate and split, and refits the best', async () => {
    const pipeline = new Pipeline({ last: new Constant() });
    const result = await gridSearch(pipeline, zeros, { paramGrid: { last: { level: [2, -1, 3] } }, cv, executor });
    expect(result.table.map(({ candidate, split, score }) => [candidate, split, Math.round(score ?? NaN)])).toEqual([
      [0, 0, -4],
      [0, 1, -4],
      [1, 0, -1],
      [1, 1, -1],
      [2, 0, -9],
      [2, 1, -9],
    ]);
    expect(result.best.params).toEqual({ last: { level: -1 } });
    expect(result.model?.predict(zeros.X)[0]).toBe(-1);
  });

  it('can choose between whole steps', async () => {
    const paramGrid = { last: [new Constant({ level: 3 }), new Constant({ level: 1 })] };
    const result = await gridSearch(new Pipeline({ last: new Constant() }), zeros, {
      paramGrid,
      cv,
      executor,
      refit: false,
    });
    expect([result.best.index, result.model]).toEqual([1, undefined]);
  });

  it('keeps a failed candidate in the table with its error, and never picks it', async () => {
    const paramGrid = { failsBelow: [99, 0.5, 0] };
    const { candidates, table, best, notes } = await gridSearch(new Constant(), zeros, { paramGrid, cv, executor });
    expect(candidates[0]).toMatchObject({
      mean: null,
      scores: [null, null],
      error: expect.stringMatching(/too few rows/),
    });
    expect(table[2].error).toMatch(/failsBelow/);
    expect(best.index).toBe(2);
    expect(notes).toMatchObject([{ code: 'failed-candidates', count: 2 }]);
  });

  it.each([
    [{ levl: [1, 2] }, /level/],
    [{ level: [] }, /paramGrid.level.*no values/],
    [{ level: 3 }, /no values/],
    [{}, /no values/],
    [{ level: uniform(0, 1) }, /list of values/],
    [{ level: range(1000), failsBelow: range(1000) }, /limit/],
  ])('refuses bad grid %#', async (paramGrid, message) => {
    await expect(gridSearch(new Constant(), zeros, { paramGrid: paramGrid as never, cv, executor })).rejects.toThrow(
      message,
    );
  });

  it('gives every candidate purged rows with their own spans and weights', async () => {
    const { estimator, seen } = recorder();
    const data = labelsOfLength(8, 1, { weighting: 'uniqueness' });
    await gridSearch(estimator, data, { paramGrid: { tag: [1, 2] }, cv, executor });
    expect(seen.map(({ t1 }) => [...t1])).toEqual([[6, 7, 8], [1, 2, 3], [6, 7, 8], [1, 2, 3], [...data.t1]]);
    for (const fold of seen.slice(0, 4))
      expect([...fold.sampleWeights()]).toEqual([1.125, 0.75, 1.125].map((w) => expect.closeTo(w, 12)));
  });
});

describe('stability', () => {
  const Landscape = defineRegressor({
    id: 'landscape',
    version: 1,
    schema: z.strictObject({ losses: z.array(z.number()), x: z.int().default(0), y: z.int().default(0) }),
    fit: () => null,
    predict: (_state, X, { options: { losses, x, y } }) => new Float64Array(X.rows).fill(Math.sqrt(losses[x] + y * y)),
  });
  const spiky = new Landscape({ losses: [9, 1, 9, 8, 3, 2, 3, 8] });
  const options = { paramGrid: { x: [5, 0, 1, 7, 2, 3, 4, 6] }, cv, executor };

  it('warns of a spike, and can pick the plateau', async () => {
    const { best, peak, notes } = await gridSearch(spiky, zeros, options);
    expect(best.params).toEqual({ x: 1 });
    expect(peak).toMatchObject({ isSpike: true, drop: expect.closeTo(8), sharpness: expect.closeTo(8 / 7) });
    expect(notes).toMatchObject([{ code: 'search-spike' }]);
    expect((await gridSearch(spiky, zeros, { ...options, selection: 'stable' })).best.params).toEqual({ x: 5 });
  });

  it('accepts a smooth hill, whose neighbours are the adjacent cells', async () => {
    const smooth = new Landscape({ losses: [9, 4, 1, 0, 1, 4, 9] });
    const { peak, notes, candidates } = await gridSearch(smooth, zeros, {
      paramGrid: { x: range(7), y: [-1, 0, 1] },
      cv,
      executor,
    });
    expect(peak?.neighbours.map((index) => candidates[index].params)).toEqual([
      { x: 2, y: 0 },
      { x: 3, y: -1 },
      { x: 3, y: 1 },
      { x: 4, y: 0 },
    ]);
    expect(notes).toEqual([]);
  });

  it('finds no neighbours among unordered choices', async () => {
    expect(
      (await gridSearch(new Constant(), zeros, { paramGrid: { label: ['a', 'b', 'c'] }, cv, executor })).peak,
    ).toBeUndefined();
  });
});

describe('randomizedSearch', () => {
  it('draws from the stated distributions', () => {
    expect([uniform(2, 6).quantile(0.25), logUniform(1e-3, 10).quantile(0.5)]).toEqual([3, expect.closeTo(0.1, 12)]);
    expect([0, 0.34, 0.999].map(integer(1, 3).quantile)).toEqual([1, 2, 3]);
    expect([0.49, 0.5].map(choice(['a', 'b']).quantile)).toEqual(['a', 'b']);
    expect(() => logUniform(0, 1)).toThrow(/positive/);
  });

  it('is seeded, and tries no candidate twice', async () => {
    const levels = async (level: ReturnType<typeof uniform>, seed: number) => {
      const { candidates } = await randomizedSearch(new Constant(), zeros, {
        paramDistributions: { level },
        nIter: 6,
        seed,
        cv,
        executor,
      });
      return candidates.map(({ params }) => params.level);
    };
    expect(await levels(uniform(0, 1), 1)).toEqual(await levels(uniform(0, 1), 1));
    expect(await levels(uniform(0, 1), 1)).not.toEqual(await levels(uniform(0, 1), 2));
    expect((await levels(integer(1, 3), 1)).sort()).toEqual([1, 2, 3]);
  });
});

describe('halvingSearch', () => {
  it('gives fewer candidates more rows each round, with steady progress', async () => {
    const { estimator, seen } = recorder();
    const reports: Progress[] = [];
    const options = { paramGrid: { tag: range(27) }, resource: { minRows: 5 }, cv, executor, refit: false };
    const { table } = await halvingSearch(estimator, labelsOfLength(180, 0), {
      ...options,
      onProgress: (p) => reports.push(p),
    });
    expect(seen.map(({ rows }) => rows)).toEqual([...Array(54).fill(10), ...Array(18).fill(30), ...Array(6).fill(90)]);
    expect(reports).toEqual(range(78).map((i) => ({ done: i + 1, total: 78 })));
    expect(table).toHaveLength(78);
  });

  it('promotes the best, can spend a parameter, and reports every candidate as a trial', async () => {
    const trials: SearchTrial[] = [];
    const { candidates, estimator } = await halvingSearch(new Constant(), zeros, {
      paramGrid: { level: [4, 1, 3, 2] },
      factor: 2,
      resource: (share) => ({ failsBelow: 4 * share }),
      onTrial: (trial) => trials.push(trial),
      cv,
      executor,
    });
    expect(candidates.map(({ round }) => round)).toEqual([0, 1, 0, 1]);
    expect(estimator.options).toMatchObject({ level: 1, failsBelow: 4 });
    expect(trials.map(({ spec }) => spec.options.failsBelow)).toEqual([2, 4, 2, 4]);
  });

  it('refuses a resource that returns a bare number', async () => {
    const options = { paramGrid: { level: [1, 2] }, resource: (share: number) => 300 * share };
    await expect(halvingSearch(new Constant(), zeros, options)).rejects.toThrow(/did not return parameters/);
  });

  it('refuses a resource that would overwrite a searched parameter', async () => {
    const options = { paramDistributions: { level: uniform(0, 1) }, resource: (level: number) => ({ level }) };
    await expect(halvingSearch(new Constant(), zeros, options)).rejects.toThrow(/both searched/);
  });
});

describe('onTrial', () => {
  const data = signalData(120);

  it('gets the spec, the time range and the signed out-of-sample returns, each event once', async () => {
    const trials: SearchTrial[] = [];
    await gridSearch(new Pipeline({ last: new FirstFeature() }), data, {
      paramGrid: { last: [new FirstFeature()] },
      cv: new CombinatorialPurgedKFold({ nGroups: 3 }),
      onTrial: (trial) => trials.push(trial),
      executor,
    });
    const expected = data.X.column('a').map((a, row) => Math.sign(a) * (data.return?.[row] ?? NaN));
    expect(trials).toMatchObject([
      { spec: { id: 'pipeline' }, timeRange: { from: 0, to: 121 }, returns: { time: data.t1, return: expected } },
    ]);
  });

  it("gets each side's own return when both were labelled", async () => {
    const trials: SearchTrial[] = [];
    const sides = { longReturn: [1, 2, 3, 4], shortReturn: [5, 6, 7, 8] };
    const both = labelsOfLength(4, 0, { X: { x: [1, -1, -1, 1] }, y: [1, -1, 1, -1], ...sides });
    const paramGrid = { last: [new FirstFeature()] };
    await gridSearch(new Pipeline({ last: new FirstFeature() }), both, {
      paramGrid,
      cv,
      executor,
      onTrial: (trial) => trials.push(trial),
    });
    expect(trials[0].returns?.return).toEqual(Float64Array.of(1, 6, 7, 4));
  });

  it("gets a meta-labeler's returns on the primary's side, and nothing for a skipped bet", async () => {
    const trials: SearchTrial[] = [];
    // The primary is right exactly on the rows that `hint` marks.
    const hint = data.y.map((_, row) => row % 2);
    const call = data.y.map((direction, row) => (hint[row] ? direction : -direction));
    const estimator = new MetaLabeler({ primary: 'call', model: new DecisionTreeClassifier() });
    const paramGrid = { model: { maxDepth: [1] } };
    await gridSearch(estimator, data.withFeatures({ hint, call }), {
      paramGrid,
      onTrial: (trial) => trials.push(trial),
    });
    expect(trials[0].returns?.return).toEqual(data.return?.map((value, row) => hint[row] * Math.abs(value)));
  });
});

describe('nestedCrossValidate', () => {
  it('tunes on the outer training rows alone', async () => {
    const data = labelsOfLength(20, 0, { y: range(20).map((row) => (row < 10 ? 0.5 : 2.5)) });
    const search = { method: 'grid' as const, paramGrid: { level: [0.5, 1.5, 2.5] }, cv };
    const { scores, searches } = await nestedCrossValidate(new Constant(), data, { search, cv, executor });
    expect(searches.map(({ best }) => best.params)).toEqual([{ level: 2.5 }, { level: 0.5 }]);
    expect(scores).toEqual([expect.closeTo(-4), expect.closeTo(-4)]);
  });

  it('purges the inner folds too', async () => {
    const { estimator, seen } = recorder();
    const search = { method: 'randomized' as const, paramDistributions: { tag: [1] }, cv };
    await nestedCrossValidate(estimator, labelsOfLength(14, 1), { search, cv, executor });
    expect(seen.slice(0, 3).map(({ t0 }) => [...t0])).toEqual([
      [12, 13],
      [8, 9],
      [8, 9, 10, 11, 12, 13],
    ]);
  });
});

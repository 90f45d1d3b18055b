import { defineSplitter, inlineExecutor, type Progress } from '@afml/core';
import { threadExecutor } from '@afml/core/node';
import * as built from '@afml/cv';
import { DecisionTreeClassifier, MetaLabeler, RandomForestClassifier } from '@afml/estimators';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { Constant, FirstFeature, labelsOfLength, range, recorder, signalData } from '../fixtures/samples.js';
import {
  Accuracy,
  CombinatorialPurgedKFold,
  crossValidate,
  crossValPredict,
  crossValPredictPaths,
  logLoss,
  NegLogLoss,
  PurgedKFold,
  WalkForward,
} from '../index.js';

const executor = inlineExecutor;
const halves = new PurgedKFold({ nSplits: 2, embargo: 0 });
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 12));

describe('crossValidate', () => {
  it('weights both the fit and the default log-loss', async () => {
    const data = labelsOfLength(4, 0, { weight: [3, 1, 1, 4] });
    const result = await crossValidate(recorder().estimator, data, { cv: halves, executor });
    const expected = [0.75 * Math.log(0.2) + 0.25 * Math.log(0.8), 0.2 * Math.log(0.75) + 0.8 * Math.log(0.25)];
    expect(result.scores).toEqual(near(expected));
    expect(result.mean).toBeCloseTo((expected[0] + expected[1]) / 2, 12);
    expect(result.standardError).toBeCloseTo(Math.abs(expected[0] - expected[1]) / 2, 12);
  });

  it('gives the estimator each fold with its own spans, reweighted on its own rows', async () => {
    const { estimator, seen } = recorder();
    const data = labelsOfLength(8, 1, { weighting: 'uniqueness', weight: [1, 1, 1, 1, 1, 2, 1, 1] });
    await crossValidate(estimator, data, { cv: halves, executor });
    expect([[...seen[0].t0], [...seen[0].t1], [...seen[0].X.column('row')]]).toEqual([
      [5, 6, 7],
      [6, 7, 8],
      [5, 6, 7],
    ]);
    // Alone, the three labels have uniqueness 3/4, 1/2 and 3/4.
    expect([...seen[0].sampleWeights()]).toEqual(near([1.5, 0.5, 0.75].map((weight) => (3 * weight) / 2.75)));
  });

  it('stays finite when a fold holds one class', async () => {
    const data = labelsOfLength(6, 0, { y: [0, 0, 0, 1, 1, 1] });
    const { scores } = await crossValidate(new DecisionTreeClassifier(), data, { cv: halves });
    expect(scores.every(Number.isFinite)).toBe(true);
  });

  it('scores a regressor by squared error', async () => {
    const data = labelsOfLength(4, 0, { y: [0.5, 0.5, 1.5, 1.5] });
    expect((await crossValidate(new Constant(), data, { cv: halves, executor })).scores).toEqual([-0.25, -2.25]);
  });

  it('offers several scorers, training scores and the models', async () => {
    const options = { scoring: [new Accuracy(), new NegLogLoss()], returnTrainScore: true, returnModels: true };
    const data = signalData(100);
    const result = await crossValidate(
      new DecisionTreeClassifier({ minSamplesLeaf: 1, minWeightFractionLeaf: 0 }),
      data,
      options,
    );
    expect(result.byScorer.map(({ scoring }) => scoring)).toEqual(['accuracy', 'neg-log-loss']);
    expect(result.trainScores).toEqual(near([1, 1, 1, 1, 1]));
    expect(result.models?.[0].predict(data.X).slice(30)).toEqual(data.y.slice(30));
  });

  it('scores a meta-labeler on whether the primary was right', async () => {
    const data = signalData(200);
    const call = data.y.map((direction) => -direction);
    const estimator = new MetaLabeler({ primary: 'call', model: new DecisionTreeClassifier() });
    const wrong = data.withFeatures(data.X.assign({ call }));
    expect((await crossValidate(estimator, wrong, { scoring: new Accuracy() })).mean).toBe(1);
    expect((await crossValPredict(estimator, wrong)).y).toEqual(new Float64Array(200));
  });

  it("does not count CPCV's repeated tests as independent", async () => {
    const cv = new CombinatorialPurgedKFold({ nGroups: 6, nTestGroups: 2 });
    const { scores, mean, standardError } = await crossValidate(new FirstFeature(), signalData(120), { cv, executor });
    const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / 14;
    expect(standardError).toBeCloseTo(Math.sqrt(variance / 3), 12);
  });

  it('refuses a splitter that does not purge', async () => {
    const Halves = defineSplitter({
      id: 'halves',
      version: 1,
      schema: z.strictObject({}),
      split: () => [{ train: Int32Array.of(0, 1, 2), test: Int32Array.of(5, 3, 4) }],
    });
    const run = (length: number) =>
      crossValidate(new FirstFeature(), labelsOfLength(6, length), { cv: new Halves(), executor });
    await expect(run(1)).rejects.toThrow(/row 2, which overlaps/);
    expect((await run(0)).standardError).toBeNull();
  });

  it('names the split that has no weight, and a mistyped option', async () => {
    const data = labelsOfLength(4, 0, { weight: [1, 1, 0, 0] });
    await expect(crossValidate(recorder().estimator, data, { cv: halves, executor })).rejects.toThrow(/split 0.*zero/);
    await expect(crossValidate(new Constant(), data, { scorer: new Accuracy() } as never)).rejects.toThrow(/scoring/);
  });

  it('reports progress and can be cancelled', async () => {
    const controller = new AbortController();
    const reports: Progress[] = [];
    const onProgress = (progress: Progress) => reports.push(progress) === 2 && controller.abort();
    const run = crossValidate(new FirstFeature(), signalData(50), { executor, onProgress, signal: controller.signal });
    await expect(run).rejects.toMatchObject({ code: 'cancelled' });
    expect(reports).toEqual([
      { done: 1, total: 5 },
      { done: 2, total: 5 },
    ]);
  });
});

describe('crossValPredict', () => {
  it("predicts each row from the other folds, in the dataset's order", async () => {
    const data = labelsOfLength(4, 0, { weight: [3, 1, 1, 4] }).take([2, 0, 3, 1]);
    const result = await crossValPredict(recorder().estimator, data, { cv: halves, executor });
    expect([...result.probabilities.column('1')]).toEqual(near([0.25, 0.8, 0.25, 0.8]));
    expect(result.y).toEqual(data.y);
    expect(logLoss(result)).toBeCloseTo(
      -(3 * Math.log(0.2) + Math.log(0.8) + Math.log(0.75) + 4 * Math.log(0.25)) / 9,
      12,
    );
  });

  it('gives each call of a meta-labeler the same weight, however few its fold has', async () => {
    const call = [1, 0, 0, 0, 1, 1, 1, 1];
    const data = labelsOfLength(8, 0, { X: { call }, y: call.map((_, row) => (row % 2 ? 1 : -1)) });
    const { weight } = await crossValPredict(new MetaLabeler({ primary: 'call' }), data, { cv: halves, executor });
    expect([...weight]).toEqual(call);
  });

  it('leaves out the rows that walking forward never tests', async () => {
    const options = { cv: new WalkForward({ nSplits: 2 }), executor };
    const { rows, predictions } = await crossValPredict(new Constant({ level: 2 }), labelsOfLength(6, 0), options);
    expect([[...rows], [...predictions]]).toEqual([
      [2, 3, 4, 5],
      [2, 2, 2, 2],
    ]);
  });

  it('gives CPCV one set of predictions per path', async () => {
    const data = signalData(40);
    const cv = new CombinatorialPurgedKFold({ nGroups: 4 });
    const { estimator } = recorder();
    const models = cv.split(data).map(({ train }) => estimator.fit(data.take(train)));
    const expected = cv
      .paths(data)
      .map((path) => path.flatMap(({ split, rows }) => [...models[split].predictProba(data.X.take(rows)).column('1')]));
    const paths = await crossValPredictPaths(estimator, data, { cv, executor });
    expect(paths.map(({ probabilities }) => [...probabilities.column('1')])).toEqual(expected);
    expect([...paths[2].rows]).toEqual(range(40));
    await expect(crossValPredict(estimator, data, { cv })).rejects.toThrow(/crossValPredictPaths/);
  });
});

it('gives the same results on threads as inline', async () => {
  const data = signalData(150);
  const forest = new RandomForestClassifier({ nEstimators: 5 });
  const threads = threadExecutor({ workers: 2, inlineBelowMs: 0 });
  const notes: unknown[] = [];
  const [inline, threaded] = await Promise.all(
    [inlineExecutor, threads].map(async (executor) => [
      await built.crossValidate(forest, data, { executor, onNote: (note) => notes.push(note) }),
      await built.crossValPredict(forest, data, { executor }),
      (await built.gridSearch(forest, data, { paramGrid: { maxDepth: [1, 3] }, executor })).table,
      await built.compareImportances(forest, data, { executor }),
    ]),
  ).finally(() => threads.close());
  expect(threaded).toEqual(inline);
  expect(notes).toEqual([]);
});

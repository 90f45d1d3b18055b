import {
  type Allocator,
  type Component,
  type ComponentKind,
  type Dataset,
  type Frame,
  positionsWhere,
  type Scored,
  type Scorer,
  type Splitter,
  takeRows,
} from '@afml/core';
import { firstDifference, type Output, outputOf } from './compare.js';
import type { Exercise } from './exercise.js';
import { classifier, regressor, transformer } from './model-exercises.js';
import { sampleDataset, sampleReturns } from './samples.js';
import { bars, events, indicator, labeler, sizer } from './stream-exercises.js';

const splitter: Exercise<Splitter, Dataset> = {
  tolerance: 0,
  sample: ({ rows, seed }) => sampleDataset({ rows: rows >> 1, seed }, 'classes'),
  run: (subject, data) => outputOf({ splits: subject.split(data) }),
  leak(subject, data) {
    const { t0, t1 } = data;
    for (const [index, { train, test }] of subject.split(data).entries()) {
      for (const row of train) {
        const tested = test.find((other) => t0[row] <= t1[other] && t0[other] <= t1[row]);
        if (tested !== undefined)
          return `in split ${index}, the label of training row ${row} overlaps that of test row ${tested}`;
      }
    }
    return undefined;
  },
};

const score = (subject: Scorer, scored: Scored): Output => outputOf({ score: subject.evaluate(scored) });

const scorer: Exercise<Scorer, Scored> = {
  tolerance: 0,
  sample(sampling) {
    const { X, y, weight, classes } = sampleDataset(sampling, 'classes');
    const up = X.column('x0').map((x) => 1 / (1 + Math.exp(-x)));
    return {
      y,
      weight,
      classes,
      probabilities: [up.map((p) => 1 - p), up],
      predictions: up.map((p) => (p > 0.5 ? 1 : -1)),
    };
  },
  run: score,
  weightFault(subject, scored) {
    const { y, weight, classes, probabilities, predictions } = scored;
    const kept = positionsWhere(y.length, (row) => row % 3 === 0);
    const keep = (column: Float64Array): Float64Array => takeRows(column, kept);
    const dropped = {
      y: keep(y),
      weight: keep(weight),
      classes,
      probabilities: probabilities.map(keep),
      predictions: keep(predictions),
    };
    const zeroed = { ...scored, weight: weight.map((value, row) => (row % 3 === 0 ? 4 * value : 0)) };
    const moved = firstDifference(score(subject, dropped), score(subject, zeroed), 1e-9);
    return moved && `when rows of zero weight were added and the other weights multiplied by 4, ${moved}`;
  },
};

const allocator: Exercise<Allocator, Frame> = {
  tolerance: 0,
  sample: sampleReturns,
  run: (subject, returns) => outputOf({ weights: subject.fit(returns).weightVector }),
};

const EXERCISES: Record<ComponentKind, unknown> = {
  ...{ bars, events, indicator, labeler, sizer },
  ...{ transformer, classifier, regressor, splitter, scorer, allocator },
};

export const exerciseFor = ({ kind }: Component): Exercise => EXERCISES[kind] as Exercise;

import {
  type AnyComponentClass,
  type Component,
  componentsIn,
  type Dataset,
  dataset,
  type Estimator,
  frame,
  type FrameLike,
  loadModel,
  mapValues,
  type Model,
  type PredictiveModel,
  saveModel,
} from '@afml/core';
import { auditLookAhead } from '@afml/core/audit';
import { mean } from '@afml/core/stats';
import { firstDifference, type Output, outputOf } from './compare.js';
import { type Exercise, namedColumns } from './exercise.js';
import { sampleDataset } from './samples.js';

/** Rows to learn from, and other rows' features. */
interface Lesson {
  data: Dataset;
  unseen: Output;
}

export const classesIn = (component: Component): AnyComponentClass[] =>
  componentsIn(component).map(({ constructor }) => constructor as AnyComponentClass);

function apply(model: Model, given: FrameLike): Output {
  const X = frame(given);
  if (model.kind === 'regressor') return outputOf({ prediction: model.predict(X) });
  return namedColumns(model.kind === 'classifier' ? model.predictProba(X) : model.transform(X));
}

const run = (estimator: Estimator, { data, unseen }: Lesson): Output => apply(estimator.fit(data), unseen);

const SLIGHT_WEIGHT = 0.01;
const LEAST_GAIN = 0.05;

/** Each row and its contradiction, with nearly all the weight on one of the two. */
function contradicted(data: Dataset, favoured: 'rows' | 'contradictions'): Dataset {
  const rows = Int32Array.from({ length: 2 * data.rows }, (_, row) => row >> 1);
  const doubled = data.take(rows);
  const flip = (value: number, row: number): number => (row % 2 ? -value : value);
  return dataset({
    ...{ X: doubled.X, t0: doubled.t0, t1: doubled.t1, y: doubled.y.map(flip), return: doubled.return?.map(flip) },
    weight: doubled.y.map((_, row) => ((row % 2 === 0) === (favoured === 'rows') ? 1 : SLIGHT_WEIGHT)),
  });
}

/** How far a model sides with the labels: 1 if it is always right, and −1 if it always says the opposite. */
function agreement(model: PredictiveModel, data: Dataset): number {
  const { X, y } = model.scoringTarget(data);
  if (model.kind === 'regressor') {
    return mean(model.predict(X).map((value, row) => value * y[row])) / mean(y.map((value) => value * value));
  }
  const probabilities = model.predictProba(X);
  return 2 * mean(y.map((label, row) => probabilities.column(String(label))[row])) - 1;
}

function weightFault(estimator: Estimator, lesson: Lesson): string | undefined {
  const { data } = lesson;
  // A power of two, so that rounding cannot differ.
  const rescaled = { ...lesson, data: data.withWeight(data.weight.map((weight) => 1024 * weight)) };
  const moved = firstDifference(run(estimator, lesson), run(estimator, rescaled), 1e-9);
  if (moved) return `when every weight was multiplied by 1024, ${moved}`;
  if (estimator.kind === 'transformer') return undefined;
  // Features of two values each, or a tree would give every light row a leaf of its own, where its weight is moot.
  const coarse = data.withFeatures(mapValues(namedColumns(data.X), (column) => column.map(Math.sign)));
  const [forRows, against] = (['rows', 'contradictions'] as const).map((favoured) =>
    agreement(estimator.fit(contradicted(coarse, favoured)), coarse),
  );
  if (forRows - against >= LEAST_GAIN) return undefined;
  return `given each row twice with opposite labels, it did not follow the copy with 100 times the weight (its agreement with the first copy was ${forRows.toFixed(3)} when that one was heavy, and ${against.toFixed(3)} when it was light)`;
}

function estimatorExercise(target: 'classes' | 'quantity'): Exercise<Estimator, Lesson> {
  return {
    // Room for a model that computes in 32 bits, where the size of a batch changes the order of a sum.
    tolerance: 1e-5,
    sample: ({ rows, seed }) => ({
      data: sampleDataset({ rows: rows >> 1, seed }, target),
      unseen: namedColumns(sampleDataset({ rows: rows >> 3, seed: seed + 1 }, target).X),
    }),
    run,
    weightsOf: ({ data }) => data.sampleWeights(),
    feed(estimator, { data, unseen }) {
      const model = estimator.fit(data);
      return { input: unseen, open: () => ({ push: (chunk) => apply(model, chunk as Output) }) };
    },
    weightFault,
    savingFault(estimator, { data, unseen }) {
      const model = estimator.fit(data);
      const expected = apply(model, unseen);
      const bytes = saveModel(model);
      // Another fit overwrites whatever the model keeps outside its state.
      estimator.fit(contradicted(data, 'contradictions'));
      const moved = firstDifference(expected, apply(loadModel(bytes, classesIn(estimator)), unseen));
      return moved && `after the model was saved, another fitted, and the first loaded, ${moved}`;
    },
    leak(estimator, { data, unseen }, audit) {
      const model = estimator.fit(data);
      return auditLookAhead((given: Output) => apply(model, given), unseen, audit).leak?.message;
    },
  };
}

export const classifier = estimatorExercise('classes');
export const transformer = classifier;
export const regressor = estimatorExercise('quantity');

import type { z } from 'zod';
import { Frame, frame, type FrameLike, type MatrixLike } from '../columns/frame.js';
import { assertLoaded, blame, blamingPlugin, type Component } from '../components/component.js';
import type { Dataset } from '../dataset/dataset.js';
import { AfmlError } from '../errors/error.js';
import type {
  ClassifierDefinition,
  EstimatorKind,
  Fitted,
  MemberImportances,
  Model,
  ModelContext,
  RegressorDefinition,
  TransformerDefinition,
} from './contracts.js';

type AnyEstimatorDefinition = TransformerDefinition<z.ZodType, unknown, object> &
  ClassifierDefinition<z.ZodType, unknown, object> &
  RegressorDefinition<z.ZodType, unknown, object>;

export const estimatorDefinition = (estimator: Component): AnyEstimatorDefinition =>
  estimator.definition as AnyEstimatorDefinition;

function firstUnusable(values: Float64Array, takesMissing: boolean): number {
  for (let row = 0; row < values.length; row++) {
    // x − x is NaN for NaN and for the infinities, so the usual case costs one test.
    if (values[row] - values[row] !== 0 && !(takesMissing && Number.isNaN(values[row]))) return row;
  }
  return -1;
}

export function checkFeatures(estimator: Component, X: Frame): Frame {
  const takesMissing = estimatorDefinition(estimator).missingValues ?? estimator.kind === 'transformer';
  X.columns.forEach((values, index) => {
    const row = firstUnusable(values, takesMissing);
    if (row < 0) return;
    throw new AfmlError('bad-input', `Row ${row} is ${values[row]}, which ${estimator.id} cannot take`, {
      column: X.names[index],
      remedy: Number.isNaN(values[row]) ? 'Put an imputer before it, or use a tree model' : 'Use finite values',
    });
  });
  return X;
}

/** The fitted columns of what a model was given. */
function fittedColumns(given: FrameLike, features: readonly string[]): Frame {
  if ((given as unknown as Dataset | undefined)?.afmlType === 'dataset') {
    throw new AfmlError('bad-input', 'A model takes features, not a whole Dataset', { remedy: 'Pass data.X' });
  }
  const X = frame(given);
  // Rows and matrices have no names, so a further column may stand anywhere and shift the rest.
  const unnamed = Array.isArray(given) || typeof (given as MatrixLike).getColumn === 'function';
  if (unnamed && X.names.length !== features.length && features.every((name, index) => name === `x${index}`)) {
    throw new AfmlError(
      'bad-input',
      `These rows have ${X.names.length} values, and the model was fitted on ${features.length}`,
      {
        remedy: 'Give the columns that it was fitted on, in the same order',
      },
    );
  }
  return X.select(features);
}

function likeliestClass(probabilities: readonly Float64Array[], classes: Float64Array): Float64Array {
  return probabilities[0].map((_, row) => {
    let best = 0;
    for (let index = 1; index < classes.length; index++)
      if (probabilities[index][row] > probabilities[best][row]) best = index;
    return classes[best];
  });
}

/** Wraps what was fitted in the methods of its kind. */
export function createModel(estimator: Component<EstimatorKind>, fitted: Fitted): Model {
  const definition = estimatorDefinition(estimator);
  const { kind, id, options } = estimator;
  const { features, classes, state } = fitted;
  const context: ModelContext<unknown> = { options, classes, features };

  const apply = <Result>(given: FrameLike, work: (X: Frame) => Result, rowsOf: (result: Result) => number): Result => {
    assertLoaded(estimator);
    const X = checkFeatures(estimator, fittedColumns(given, features));
    const result = blamingPlugin(id, () => work(X));
    if (rowsOf(result) !== X.rows) throw blame(id, new RangeError(`it returned ${rowsOf(result)} rows for ${X.rows}`));
    return result;
  };
  const predictProba = (given: FrameLike): Frame =>
    apply(
      given,
      (X) => new Frame(Array.from(classes, String), definition.predictProba(state, X, context)),
      ({ rows }) => rows,
    );
  const predictor = {
    scoringTarget: (data: Dataset): Dataset => definition.scoringTarget?.(state, data, context) ?? data,
    importances(): MemberImportances | undefined {
      const found = definition.importances?.(state, context);
      return Array.isArray(found) ? { features, members: found } : found;
    },
  };
  const methods = {
    transformer: {
      transform: (given: FrameLike): Frame =>
        apply(
          given,
          (X) => definition.transform(state, X, options),
          ({ rows }) => rows,
        ),
    },
    regressor: {
      ...predictor,
      predict: (given: FrameLike): Float64Array =>
        apply(
          given,
          (X) => definition.predict(state, X, context),
          ({ length }) => length,
        ),
    },
    classifier: {
      ...predictor,
      classes,
      predictProba,
      predict: (given: FrameLike): Float64Array => likeliestClass(predictProba(given).columns, classes),
    },
  }[kind];

  const model = { afmlType: 'model', kind, estimator, fitted, state, features, ...methods };
  const details = definition.details?.(state, context);
  return (details ? Object.defineProperties(model, Object.getOwnPropertyDescriptors(details)) : model) as Model;
}

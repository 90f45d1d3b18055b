import { blame, type Component } from '../components/component.js';
import { type Dataset, requireDataset } from '../dataset/dataset.js';
import { AfmlError, throwIfCancelled } from '../errors/error.js';
import type { RunOptions } from '../executor/task.js';
import type { EstimatorKind, Fits, Fitted, Model } from './contracts.js';
import { checkFeatures, createModel, estimatorDefinition } from './model.js';

type Self = Component<EstimatorKind> & Fits<Model>;

function checkTrainingData(estimator: Self, data: Dataset): void {
  const { id, kind } = estimator;
  if (requireDataset(data, id).rows === 0) {
    throw new AfmlError('not-enough-data', `${id} has no rows to learn from`, {
      remedy: 'Supply more labels, or purge less: fewer folds, a shorter embargo or horizon',
    });
  }
  if (kind === 'classifier' && data.classes.length === 0 && !estimatorDefinition(estimator).classes) {
    throw new AfmlError('bad-input', `${id} is a classifier, and y is not a set of at most 1,000 whole numbers`, {
      column: 'y',
      remedy: 'Label the classes with whole numbers, or use a regressor',
    });
  }
  checkFeatures(estimator, data.X);
}

function modelFrom(estimator: Self, data: Dataset, state: unknown): Model {
  const classes =
    estimator.kind === 'classifier'
      ? (estimatorDefinition(estimator).classes?.(data, estimator.options, state) ?? data.classes)
      : new Float64Array(0);
  return createModel(estimator, { features: data.X.names, classes, state });
}

// About what a simple model spends on each value of X.
const DEFAULT_MS_PER_VALUE = 2e-4;

/** A composite restores its children for every prediction, which live is once a bar. */
const restored = new WeakMap<Fitted, Model>();

/** The methods that transformers, classifiers, regressors and pipelines share. */
export const fitMethods = {
  fit(this: Self, data: Dataset): Model {
    checkTrainingData(this, data);
    return modelFrom(this, data, estimatorDefinition(this).fit(data, this.options));
  },

  async fitAsync(this: Self, data: Dataset, run: RunOptions = {}): Promise<Model> {
    await this.ready();
    throwIfCancelled(run.signal);
    const definition = estimatorDefinition(this);
    if (!definition.fitAsync) return this.fit(data);
    checkTrainingData(this, data);
    try {
      return modelFrom(this, data, await definition.fitAsync(data, this.options, run));
    } catch (error) {
      throw blame(this.id, error);
    }
  },

  restore(this: Self, fitted: Fitted): Model {
    let model = restored.get(fitted);
    if (model?.estimator !== this) restored.set(fitted, (model = createModel(this, fitted)));
    return model;
  },

  estimateMs(this: Self, rows: number, features: number): number {
    return (
      estimatorDefinition(this).estimateMs?.(rows, features, this.options) ?? rows * features * DEFAULT_MS_PER_VALUE
    );
  },
};

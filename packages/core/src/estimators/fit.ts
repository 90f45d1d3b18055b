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

/** Labels or weights passed beside the dataset, as Python would take them, must not be dropped in silence. */
function refuseSideArgument({ id }: Self, given: unknown): void {
  if (typeof given !== 'object' || given === null) return;
  if (!('length' in given) && !Object.keys(given).some((key) => /weight/i.test(key))) return;
  throw new AfmlError('bad-input', `${id} takes its labels and weights from the Dataset alone`, {
    remedy: 'Put them in dataset({ X, y, t0, t1, weight }), or call data.withWeight(weight)',
  });
}

/** A method of models, called on the estimator. No type declares these, so TypeScript refuses the call first. */
function modelsOnly(method: string): (this: Self) => never {
  return function () {
    throw new AfmlError('bad-input', `${this.id} is an estimator, and fitting does not change it`, {
      remedy: `Use the model that fit returns: const model = estimator.fit(data); model.${method}(X)`,
    });
  };
}

// About what a simple model spends on each value of X.
const DEFAULT_MS_PER_VALUE = 2e-4;

/** A composite restores its children for every prediction, which live is once a bar. */
const restored = new WeakMap<Fitted, Model>();

/** The methods that transformers, classifiers, regressors and pipelines share. */
export const fitMethods = {
  predict: modelsOnly('predict'),
  predictProba: modelsOnly('predictProba'),
  transform: modelsOnly('transform'),
  // The first thing that a scorer asks of a model.
  scoringTarget: modelsOnly('predict'),

  fit(this: Self, data: Dataset, beside?: unknown): Model {
    checkTrainingData(this, data);
    refuseSideArgument(this, beside);
    return modelFrom(this, data, estimatorDefinition(this).fit(data, this.options));
  },

  async fitAsync(this: Self, data: Dataset, run: RunOptions = {}): Promise<Model> {
    requireDataset(data, this.id);
    refuseSideArgument(this, run);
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

import {
  defineTask,
  errorToRecord,
  type Dataset,
  type ErrorRecord,
  type PredictiveModel,
  type Scorer,
  type Split,
} from '@afml/core';
import { finiteScore } from '../validation/cross-validate.js';
import type { Predictor } from '../validation/options.js';
import { inSplit } from '../validation/splits.js';

export type Evaluation = { score: number; returns?: Float64Array } | { error: ErrorRecord };

interface Shared {
  estimators: Predictor[];
  data: Dataset;
  splits: Split[];
  scoring: Scorer;
  wantsReturns: boolean;
}

/** What a unit bet in the predicted direction earned on each row. Given a side, a model can only take or skip it. */
function betReturns(model: PredictiveModel, test: Dataset): Float64Array | undefined {
  const { X, side, return: returns } = model.scoringTarget(test);
  const least = side ? 0 : -1;
  return returns && model.predict(X).map((prediction, row) => Math.max(least, Math.sign(prediction)) * returns[row]);
}

export const evaluateCandidateTask = defineTask({
  id: 'cv-evaluate-candidate',
  module: import.meta.url,
  run({ estimators, data, splits, scoring, wantsReturns }: Shared, [candidate, split]: [number, number]): Evaluation {
    try {
      return inSplit(split, () => {
        const model = estimators[candidate].fit(data.take(splits[split].train));
        const test = data.take(splits[split].test);
        return {
          score: finiteScore(scoring, model, test),
          returns: wantsReturns ? betReturns(model, test) : undefined,
        };
      });
    } catch (error) {
      return { error: errorToRecord(error) };
    }
  },
});

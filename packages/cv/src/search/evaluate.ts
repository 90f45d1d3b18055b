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
  const { X, side, return: returns, longReturn, shortReturn } = model.scoringTarget(test);
  // With both sides labelled, a short has barriers of its own, so it does not earn minus the long's return.
  const long = side ? returns : (longReturn ?? returns);
  const short = side ? undefined : (shortReturn ?? returns?.map((value) => -value));
  return long && model.predict(X).map((call, row) => (call > 0 ? long[row] : call < 0 && short ? short[row] : 0));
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

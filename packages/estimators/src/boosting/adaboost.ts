import {
  type Dataset,
  defineClassifier,
  defineRegressor,
  deriveSeed,
  type Fitted,
  type Frame,
  lowerBound,
  type MemberImportances,
  type ModelContext,
  type PredictiveModel,
  type RunOptions,
  seedSchema,
  type Rounds,
  runRounds,
  runRoundsAsync,
} from '@afml/core';
import { sum } from '@afml/core/stats';
import { z } from 'zod';
import { combinedImportances } from '../ensemble/importances.js';
import { memberOption, type Predictor, reseeded } from '../ensemble/members.js';
import { DecisionTreeClassifier, DecisionTreeRegressor } from '../forest/decision-tree.js';
import { weightedMean } from '../linear/design.js';
import { softmax } from '../probability/softmax.js';
import { memberCountSchema } from '../sampling/bags.js';

interface Options {
  estimator: Predictor;
  nEstimators: number;
  learningRate: number;
  seed: number;
}

export interface AdaBoostState {
  members: Fitted[];
  /** Each member's say in the vote. */
  votes: number[];
}

export interface AdaBoostDetails {
  readonly members: PredictiveModel[];
  /** Each member's say in the vote. */
  weights: readonly number[];
}

/** Each row's loss, from 0 to 1: a wrong class, or an error as a share of the largest. */
function lossesOf(member: PredictiveModel, { X, y }: Dataset, weight: Float64Array): Float64Array {
  const errors = member.predict(X).map((predicted, row) => (weight[row] > 0 ? Math.abs(predicted - y[row]) : 0));
  if (member.kind === 'classifier') return errors.map(Math.sign);
  const largest = errors.reduce((most, error) => Math.max(most, error), Number.MIN_VALUE);
  return errors.map((error) => error / largest);
}

function* boost(data: Dataset, { estimator, nEstimators, learningRate, seed }: Options): Rounds<AdaBoostState> {
  const state: AdaBoostState = { members: [], votes: [] };
  let weight = data.sampleWeights();
  const present = new Set(data.y.filter((_, row) => weight[row] > 0)).size;
  const wrongAnswers = estimator.kind === 'classifier' ? Math.max(1, present - 1) : 1;
  for (let round = 0; round < nEstimators; round++) {
    const weighted = data.withWeight(weight);
    const member = reseeded(estimator, deriveSeed(seed, round)).fit(weighted);
    weight = weighted.sampleWeights();
    const losses = lossesOf(member, data, weight);
    const error = weightedMean(losses, weight);
    const vote = learningRate * Math.log((wrongAnswers * (1 - error)) / error);
    // A perfect member outvotes all others. One no better than chance adds nothing, unless it is all there is.
    if (error === 0 || (vote <= 0 && round === 0)) return { members: [member.fitted], votes: [1] };
    if (vote <= 0) break;
    state.members.push(member.fitted);
    state.votes.push(vote);
    weight = weight.map((value, row) => value * Math.exp(vote * (losses[row] - 1)));
    yield { done: round + 1, total: nEstimators };
  }
  return state;
}

const membersOf = ({ members }: AdaBoostState, { estimator, seed }: Options): PredictiveModel[] =>
  members.map((fitted, round) => reseeded(estimator, deriveSeed(seed, round)).restore(fitted));

function voteProbabilities(
  state: AdaBoostState,
  X: Frame,
  { options, classes }: ModelContext<Options>,
): Float64Array[] {
  const scores = Array.from(classes, () => new Float64Array(X.rows));
  const others = Math.max(1, classes.length - 1);
  const scale = classes.length / (others * others * sum(state.votes));
  membersOf(state, options).forEach((member, index) => {
    member.predict(X).forEach((label, row) => (scores[lowerBound(classes, label)][row] += scale * state.votes[index]));
  });
  return softmax(scores);
}

function weightedMedians(state: AdaBoostState, X: Frame, { options }: ModelContext<Options>): Float64Array {
  const predictions = membersOf(state, options).map((member) => member.predict(X));
  const order = predictions.map((_, member) => member);
  const half = sum(state.votes) / 2;
  return predictions[0].map((_, row) => {
    order.sort((a, b) => predictions[a][row] - predictions[b][row]);
    let rank = 0;
    for (let votes = state.votes[order[0]]; votes < half;) votes += state.votes[order[++rank]];
    return predictions[order[rank]][row];
  });
}

const methods = {
  missingValues: true,
  estimateMs: (rows: number, features: number, { estimator, nEstimators }: Options): number =>
    nEstimators * estimator.estimateMs(rows, features),
  fit: (data: Dataset, options: Options): AdaBoostState => runRounds(boost(data, options)),
  fitAsync: (data: Dataset, options: Options, run: RunOptions): Promise<AdaBoostState> =>
    runRoundsAsync(boost(data, options), run),
  importances: (state: AdaBoostState, { options, features }: ModelContext<Options>): MemberImportances | undefined =>
    combinedImportances(membersOf(state, options), state.votes, features),
  details: (state: AdaBoostState, { options }: ModelContext<Options>): AdaBoostDetails => ({
    get members(): PredictiveModel[] {
      return membersOf(state, options);
    },
    weights: state.votes,
  }),
};

const shape = {
  nEstimators: memberCountSchema.default(50),
  learningRate: z.number().gt(0).max(2).default(1).describe("A multiplier of each member's vote"),
  seed: seedSchema,
};

/**
 * AdaBoost by SAMME (§6.5), starting from the dataset's weights. Probabilities are scikit-learn's softmax of the vote
 * shares, which ranks rows well but stays near uniform: wrap it in `CalibratedClassifier` before sizing bets with it.
 */
export const AdaBoostClassifier = defineClassifier({
  id: 'ada-boost-classifier',
  version: 1,
  description: 'AdaBoost (SAMME) of any classifier',
  module: import.meta.url,
  schema: z.strictObject({
    estimator: memberOption('classifier')
      .default(() => new DecisionTreeClassifier({ maxDepth: 1 }))
      .describe('The classifier fitted in each round'),
    ...shape,
  }),
  ...methods,
  predictProba: voteProbabilities,
});

/** AdaBoost.R2 with linear loss, predicting the members' weighted median. It reweights rows where scikit-learn resamples. */
export const AdaBoostRegressor = defineRegressor({
  id: 'ada-boost-regressor',
  version: 1,
  description: 'AdaBoost.R2 of any regressor',
  module: import.meta.url,
  schema: z.strictObject({
    estimator: memberOption('regressor')
      .default(() => new DecisionTreeRegressor({ maxDepth: 3 }))
      .describe('The regressor fitted in each round'),
    ...shape,
  }),
  ...methods,
  predict: weightedMedians,
});

import {
  type Dataset,
  defineClassifier,
  defineRegressor,
  defineTask,
  deriveSeed,
  type Fitted,
  frame,
  type MemberImportances,
  type ModelContext,
  type PredictiveModel,
  Random,
  type RunOptions,
} from '@afml/core';
import { z } from 'zod';
import { DecisionTreeClassifier, DecisionTreeRegressor } from '../forest/decision-tree.js';
import { type BagOptions, bagOptions, type BagPlan, drawBag, memberCountSchema, planBags } from '../sampling/bags.js';
import { drawFeatures } from '../trees/feature-draw.js';
import { featureShareCount, featureShareSchema, type MaxFeatures } from '../trees/options.js';
import { pooledImportances } from './importances.js';
import { averageCorrelation, type EnsembleDetails } from './member-correlation.js';
import { averageOutputs, memberOption, outputsOf, type Predictor, reseeded } from './members.js';
import { type MemberRange, runMembers } from './run-members.js';

interface Options extends BagOptions {
  estimator: Predictor;
  nEstimators: number;
  maxFeatures: MaxFeatures;
}

export interface BaggingState {
  members: Fitted[];
  bagSize: number;
}

export interface BaggingDetails extends EnsembleDetails {
  /** The number of draws in each member's bag. */
  bagSize: number;
  readonly members: PredictiveModel[];
}

interface BaggingJob {
  data: Dataset;
  plan: BagPlan;
  options: Options;
}

/** Weights are fixed before drawing: recomputed on a bag, they would treat a repeated row as overlap. */
function prepare(data: Dataset, options: Options): BaggingJob {
  const weight = data.sampleWeights();
  return { data: data.withWeight(weight), plan: planBags(data, weight, options), options };
}

const memberEstimator = ({ estimator, seed }: Options, member: number): Predictor =>
  reseeded(estimator, deriveSeed(seed, member, 'estimator'));

function fitMembers({ data, plan, options }: BaggingJob, { from, to }: MemberRange): Fitted[] {
  const { names } = data.X;
  const count = featureShareCount(options.maxFeatures, names.length);
  return Array.from({ length: to - from }, (_, index) => {
    const random = new Random(deriveSeed(options.seed, from + index));
    const rows = drawBag(plan, random).sort();
    const order = Int32Array.from(names.keys());
    drawFeatures(order, 0, count, random);
    const X = data.X.select(Array.from(order.subarray(0, count).sort(), (feature) => names[feature]));
    return memberEstimator(options, from + index).fit(data.withFeatures(X).take(rows)).fitted;
  });
}

export const fitBagsTask = defineTask({ id: 'fit-bags', module: import.meta.url, run: fitMembers });

const restored = new WeakMap<BaggingState, PredictiveModel[]>();

function membersOf(state: BaggingState, options: Options): PredictiveModel[] {
  const members = restored.get(state) ?? state.members.map((fitted, i) => memberEstimator(options, i).restore(fitted));
  restored.set(state, members);
  return members;
}

const estimateMs = (rows: number, features: number, { estimator, nEstimators }: Options): number =>
  nEstimators * estimator.estimateMs(rows, features);

const methods = {
  missingValues: true,
  estimateMs,
  fit(data: Dataset, options: Options): BaggingState {
    const job = prepare(data, options);
    return { members: fitMembers(job, { from: 0, to: options.nEstimators }), bagSize: job.plan.size };
  },
  async fitAsync(data: Dataset, options: Options, run: RunOptions): Promise<BaggingState> {
    const job = prepare(data, options);
    const estimatedMs = estimateMs(job.plan.size, data.X.names.length, options);
    const members = await runMembers(fitBagsTask, { shared: job, members: options.nEstimators, estimatedMs }, run);
    return { members, bagSize: job.plan.size };
  },
  importances: (state: BaggingState, { options, features }: ModelContext<Options>): MemberImportances | undefined =>
    pooledImportances(membersOf(state, options), features),
  details: (state: BaggingState, { options }: ModelContext<Options>): BaggingDetails => ({
    bagSize: state.bagSize,
    get members(): PredictiveModel[] {
      return membersOf(state, options);
    },
    memberCorrelation(given) {
      const X = frame(given);
      return averageCorrelation(membersOf(state, options), (member) => outputsOf(member, X));
    },
  }),
};

const shape = {
  // With scikit-learn’s 10, members often all agree by chance, and a probability of 1 sizes a full bet.
  nEstimators: memberCountSchema.default(100),
  maxFeatures: featureShareSchema.describe(
    "Features that each member sees: a share up to 1, a count from 2, 'sqrt', 'log2' or 'all'",
  ),
  ...bagOptions,
};

/**
 * The average probabilities of copies of any classifier, each fitted on its own bag of rows (§6.3). A bag keeps its
 * rows' weights and spans. Unlike in scikit-learn, a weight never changes a row's chance of being drawn or a bag's size.
 */
export const BaggingClassifier = defineClassifier({
  id: 'bagging-classifier',
  version: 1,
  description: 'Bagging of any classifier, by the standard or the sequential bootstrap',
  module: import.meta.url,
  schema: z.strictObject({
    estimator: memberOption('classifier')
      .default(() => new DecisionTreeClassifier())
      .describe('The classifier fitted on each bag'),
    ...shape,
  }),
  ...methods,
  predictProba: (state, X, { options }) => averageOutputs(membersOf(state, options), X),
});

/** The regression form of {@link BaggingClassifier}. */
export const BaggingRegressor = defineRegressor({
  id: 'bagging-regressor',
  version: 1,
  description: 'Bagging of any regressor, by the standard or the sequential bootstrap',
  module: import.meta.url,
  schema: z.strictObject({
    estimator: memberOption('regressor')
      .default(() => new DecisionTreeRegressor())
      .describe('The regressor fitted on each bag'),
    ...shape,
  }),
  ...methods,
  predict: (state, X, { options }) => averageOutputs(membersOf(state, options), X)[0],
});

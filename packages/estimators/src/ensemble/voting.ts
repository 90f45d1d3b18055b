import {
  type Allocator,
  type AnyOptions,
  applyPatch,
  componentOption,
  type Dataset,
  defineClassifier,
  defineRegressor,
  type Fitted,
  frame,
  isComponent,
  isPlainObject,
  mapValues,
  type MemberImportances,
  type ModelContext,
  type PredictiveModel,
  type RunOptions,
} from '@afml/core';
import { sum } from '@afml/core/stats';
import { z } from 'zod';
import { allocateVotes } from './allocated-votes.js';
import { combinedImportances } from './importances.js';
import { averageCorrelation, type EnsembleDetails } from './member-correlation.js';
import { averageOutputs, memberOption, outputsOf, type Predictor } from './members.js';
import {
  type CrossFit,
  crossFit,
  crossFitAsync,
  estimateCrossFitMs,
  type FoldOptions,
  foldOptions,
  hasDefaultFolds,
} from './out-of-sample.js';

interface Options extends FoldOptions {
  estimators: Record<string, Predictor>;
  weights?: Record<string, number> | Allocator;
}

export interface VotingState {
  members: Fitted[];
  weights: Float64Array;
}

export interface VotingDetails extends EnsembleDetails {
  /** Each member's share of the vote, by name. */
  weights: Record<string, number>;
  readonly members: Record<string, PredictiveModel>;
}

const allocatorOf = ({ weights }: Options): Allocator | undefined =>
  isComponent(weights) ? (weights as Allocator) : undefined;

function namesEveryMember({ estimators, weights }: Options): boolean {
  if (weights === undefined || isComponent(weights)) return true;
  const names = Object.keys(estimators);
  const complete = Object.keys(weights).length === names.length && names.every((name) => Object.hasOwn(weights, name));
  return complete && sum(Object.values(weights)) > 0;
}

function checkOptions(options: Options, context: z.RefinementCtx): void {
  const names = Object.keys(options.estimators);
  if (names.length === 0)
    context.addIssue({ code: 'custom', path: ['estimators'], message: 'Name at least one member' });
  if (!namesEveryMember(options)) {
    const message = `Give a weight, not all of them zero, to each of ${names.join(', ')}`;
    context.addIssue({ code: 'custom', path: ['weights'], message });
  }
  if (!allocatorOf(options) && !hasDefaultFolds(options)) {
    context.addIssue({
      code: 'custom',
      message: 'nSplits and embargo apply only when the weights come from an allocator',
    });
  }
}

function withGivenWeights(members: Fitted[], { estimators, weights }: Options): VotingState {
  const given = Float64Array.from(
    Object.keys(estimators),
    (name) => (weights as Record<string, number> | undefined)?.[name] ?? 1,
  );
  const total = sum(given);
  return { members, weights: given.map((weight) => weight / total) };
}

function withAllocatedWeights(
  data: Dataset,
  fits: CrossFit[],
  allocator: Allocator,
  { estimators }: Options,
): VotingState {
  return {
    members: fits.map(({ fitted }) => fitted),
    weights: allocateVotes(data, fits, Object.keys(estimators), allocator),
  };
}

const membersOf = ({ members }: VotingState, { estimators }: Options): PredictiveModel[] =>
  Object.values(estimators).map((estimator, index) => estimator.restore(members[index]));

const methods = {
  missingValues: true,
  estimateMs: (rows: number, features: number, options: Options): number =>
    estimateCrossFitMs(
      rows,
      features,
      Object.values(options.estimators),
      allocatorOf(options) ? options : { ...options, nSplits: 1 },
    ),
  fit(data: Dataset, options: Options): VotingState {
    const estimators = Object.values(options.estimators);
    const allocator = allocatorOf(options);
    if (allocator) return withAllocatedWeights(data, crossFit(data, estimators, options), allocator, options);
    const members = estimators.map((estimator) => estimator.fit(data).fitted);
    return withGivenWeights(members, options);
  },
  async fitAsync(data: Dataset, options: Options, run: RunOptions): Promise<VotingState> {
    const estimators = Object.values(options.estimators);
    const allocator = allocatorOf(options);
    if (allocator)
      return withAllocatedWeights(data, await crossFitAsync(data, estimators, options, run), allocator, options);
    const members: Fitted[] = [];
    for (const estimator of estimators) {
      members.push((await estimator.fitAsync(data, { ...run, onProgress: undefined })).fitted);
      run.onProgress?.({ done: members.length, total: estimators.length });
    }
    return withGivenWeights(members, options);
  },
  importances(state: VotingState, { options, features }: ModelContext<Options>): MemberImportances | undefined {
    return combinedImportances(membersOf(state, options), state.weights, features);
  },
  details(state: VotingState, { options }: ModelContext<Options>): VotingDetails {
    const names = Object.keys(options.estimators);
    return {
      weights: Object.fromEntries(names.map((name, index) => [name, state.weights[index]])),
      get members(): Record<string, PredictiveModel> {
        return Object.fromEntries(membersOf(state, options).map((member, index) => [names[index], member]));
      },
      memberCorrelation(given) {
        const X = frame(given);
        return averageCorrelation(membersOf(state, options), (member) => outputsOf(member, X));
      },
    };
  },
};

const shape = {
  weights: z
    .union([componentOption('allocator'), z.record(z.string(), z.number().min(0))])
    .optional()
    .describe(
      "A weight for each member by name, or an allocator of the members' out-of-sample errors; by default, equal",
    ),
  ...foldOptions,
};

export type VotingPatch = Partial<FoldOptions> & {
  estimators?: Record<string, Predictor | AnyOptions>;
  weights?: Allocator | AnyOptions;
};

/** Plain options under a member's name change that member and keep the others, as with a pipeline's steps. */
function resolveMembers<Resolved>({ estimators }: Options, patch: VotingPatch): Resolved {
  const changes = patch.estimators ?? {};
  if (!Object.values(changes).some(isPlainObject)) return patch as Resolved;
  const changed = mapValues(changes, (change, name) => applyPatch(estimators[name], change));
  return { ...patch, estimators: { ...estimators, ...changed } } as Resolved;
}

const ClassifierBase = defineClassifier({
  id: 'voting-classifier',
  version: 1,
  description: 'A weighted average of classifiers',
  module: import.meta.url,
  schema: z
    .strictObject({
      estimators: z.record(z.string(), memberOption('classifier')).describe('The members, by name'),
      ...shape,
    })
    .superRefine(checkOptions),
  ...methods,
  predictProba: (state, X, { options }) => averageOutputs(membersOf(state, options), X, state.weights),
});

/**
 * The weighted average of named classifiers' probabilities. An allocator can set the weights: it sees the members as
 * assets whose covariance is that of their errors on purged folds, and whose means are equal. A minimum-variance
 * allocator then minimises the ensemble's out-of-sample Brier score.
 *
 * @example new VotingClassifier({ estimators: { forest, linear }, weights: { forest: 2, linear: 1 } })
 */
export class VotingClassifier extends ClassifierBase {
  override with(patch: VotingPatch): this {
    return super.with(resolveMembers(this.options, patch));
  }
}

const RegressorBase = defineRegressor({
  id: 'voting-regressor',
  version: 1,
  description: 'A weighted average of regressors',
  module: import.meta.url,
  schema: z
    .strictObject({
      estimators: z.record(z.string(), memberOption('regressor')).describe('The members, by name'),
      ...shape,
    })
    .superRefine(checkOptions),
  ...methods,
  predict: (state, X, { options }) => averageOutputs(membersOf(state, options), X, state.weights)[0],
});

/** The regression form of {@link VotingClassifier}. */
export class VotingRegressor extends RegressorBase {
  override with(patch: VotingPatch): this {
    return super.with(resolveMembers(this.options, patch));
  }
}

import {
  AfmlError,
  type Classifier,
  type ClassifierModel,
  componentOption,
  type Dataset,
  defineClassifier,
  type Fitted,
  type Frame,
  frame,
  type FrameLike,
} from '@afml/core';
import { z } from 'zod';
import { META_LABELER_ID } from '../ensemble/members.js';
import {
  type CrossFit,
  crossFit,
  crossFitAsync,
  estimateCrossFitMs,
  foldOptions,
  hasDefaultFolds,
} from '../ensemble/out-of-sample.js';
import { RandomForestClassifier } from '../forest/random-forest.js';
import { likeliest } from '../probability/likeliest.js';
import { betsOf, calledRows, META_CLASSES, readCalls, scatter, scoredBets } from './meta-labels.js';

/** The feature through which the model sees a fitted primary's call. */
const FITTED_CALL = 'primarySide';

const schema = z
  .strictObject({
    primary: z
      .union([z.string().min(1), componentOption('indicator', 'classifier')])
      .default('side')
      .describe("Who calls the side: a feature's name, a rule whose output is a feature, or a classifier"),
    model: componentOption('classifier')
      .default(() => new RandomForestClassifier({ minWeightFractionLeaf: 0.05 }))
      .describe('The classifier that learns which calls gain'),
    ...foldOptions,
  })
  .refine(
    ({ primary }) => typeof primary === 'string' || primary.kind !== 'indicator' || primary.outputs.length === 1,
    {
      path: ['primary'],
      error: 'Use a rule with one output, or name the column that holds the calls',
    },
  )
  .refine(
    (options) =>
      hasDefaultFolds(options) || (typeof options.primary !== 'string' && options.primary.kind === 'classifier'),
    {
      error: 'nSplits and embargo apply only when the primary is a classifier',
    },
  );

type Options = z.output<typeof schema>;

export interface MetaLabelerState {
  /** Null unless the primary is a classifier. */
  primary: Fitted | null;
  model: Fitted;
}

export interface MetaLabelerDetails {
  /** The primary's call on each row: +1, −1, or 0 for no bet. */
  predictSide(X: FrameLike): Float64Array;
  /** The fitted primary, if it is a classifier. */
  readonly primary: ClassifierModel | undefined;
  /** The fitted model of which calls gain. */
  readonly model: ClassifierModel;
}

function fittedPrimary({ primary }: Options): Classifier | undefined {
  return typeof primary !== 'string' && primary.kind === 'classifier' ? primary : undefined;
}

function callColumn({ primary }: Options): string | undefined {
  if (typeof primary === 'string') return primary;
  return primary.kind === 'indicator' ? primary.outputs[0] : undefined;
}

function primaryModel(state: MetaLabelerState, options: Options): ClassifierModel | undefined {
  return state.primary ? fittedPrimary(options)?.restore(state.primary) : undefined;
}

function callsOf(state: MetaLabelerState, X: Frame, options: Options): Float64Array {
  return primaryModel(state, options)?.predict(X).map(Math.sign) ?? readCalls(X, callColumn(options) as string);
}

function requireDirections(data: Dataset): Dataset {
  if (!data.side) return data;
  throw new AfmlError('bad-input', 'A fitted primary learns directions, and these labels are for a given side', {
    option: 'primary',
    remedy: 'Label both sides, or label without a side',
  });
}

function betsOfColumn(data: Dataset, options: Options): Dataset {
  const column = callColumn(options) as string;
  return betsOf(data, readCalls(data.X, column), column);
}

function betsOutOfSample(data: Dataset, { fitted, outputs }: CrossFit): Dataset {
  const calls = Float64Array.from(likeliest(outputs), (position) => Math.sign(fitted.classes[position]));
  return betsOf(data.withFeatures(data.X.assign({ [FITTED_CALL]: calls })), calls, undefined);
}

/**
 * Learns when to trust a primary's calls (§3.6). The fitted model gives the side, `predictSide(X)`, and the
 * probability that the bet gains, `predictProba(X).column('1')`, which is 0 where there is no call.
 *
 * A classifier as primary is fitted too. Its calls on the training rows come from purged folds, because in sample
 * it would look right nearly always and teach the model to trust it blindly.
 */
export const MetaLabeler = defineClassifier({
  id: META_LABELER_ID,
  version: 1,
  description: "A model of whether a primary's call will gain",
  module: import.meta.url,
  schema,
  missingValues: true,
  estimateMs(rows, features, options) {
    const primary = fittedPrimary(options);
    return (
      options.model.estimateMs(rows, features) + estimateCrossFitMs(rows, features, primary ? [primary] : [], options)
    );
  },
  fit(data, options): MetaLabelerState {
    const primary = fittedPrimary(options);
    const fit = primary && crossFit(requireDirections(data), [primary], options)[0];
    const bets = fit ? betsOutOfSample(data, fit) : betsOfColumn(data, options);
    return { primary: fit?.fitted ?? null, model: options.model.fit(bets).fitted };
  },
  async fitAsync(data, options, run) {
    const primary = fittedPrimary(options);
    const fit = primary && (await crossFitAsync(requireDirections(data), [primary], options, run))[0];
    const bets = fit ? betsOutOfSample(data, fit) : betsOfColumn(data, options);
    return { primary: fit?.fitted ?? null, model: (await options.model.fitAsync(bets, run)).fitted };
  },
  classes: () => META_CLASSES,
  predictProba(state, X, { options }) {
    const calls = callsOf(state, X, options);
    const rows = calledRows(calls);
    const features = state.primary ? X.assign({ [FITTED_CALL]: calls }) : X;
    const called = rows.length === X.rows ? features : features.take(rows);
    const gain = scatter(options.model.restore(state.model).predictProba(called).column('1'), rows, X.rows);
    return [gain.map((probability) => 1 - probability), gain];
  },
  scoringTarget: (state, data, { options }) => scoredBets(data, callsOf(state, data.X, options), callColumn(options)),
  importances: (state, { options }) => options.model.restore(state.model).importances(),
  details: (state, { options }): MetaLabelerDetails => ({
    predictSide: (X) => callsOf(state, frame(X), options),
    get primary(): ClassifierModel | undefined {
      return primaryModel(state, options);
    },
    get model(): ClassifierModel {
      return options.model.restore(state.model);
    },
  }),
});

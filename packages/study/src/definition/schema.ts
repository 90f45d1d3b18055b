import { costsSchema, latencySchema } from '@afml/backtest';
import { componentOption, seedSchema, weightingSchema } from '@afml/core';
import { embargoLengthSchema } from '@afml/core/spans';
import { badPrintSchema, readOptionsSchema, syntheticMarketSchema } from '@afml/data';
import { ProbabilitySizer } from '@afml/portfolio';
import { z } from 'zod';

const paths = z.union([z.string().min(1), z.array(z.string().min(1)).min(1)]);

const dataSchema = z.union([
  paths,
  z.strictObject({ files: paths, options: readOptionsSchema.optional() }),
  z.strictObject({ synthetic: syntheticMarketSchema }),
]);

const oneSeries = componentOption('indicator').refine(
  ({ outputs }) => outputs.length === 1,
  'Use an indicator with one output',
);

/** The settings that a search may vary. Together with the data, costs, validation and seed they make one trial. */
export const strategyShape = {
  bars: z
    .union([componentOption('bars'), z.record(z.string(), componentOption('bars'))])
    .optional()
    .describe('How trades become bars, or one way for each instrument. Default: some thousands of dollar bars'),
  target: oneSeries.optional().describe('The volatility that barriers are measured in. Default: EWM over 100 bars'),
  events: componentOption('events').optional().describe('When to consider a bet. Default: a CUSUM filter'),
  primary: z
    .union([oneSeries, componentOption('classifier')])
    .optional()
    .describe(
      'What calls the side: a rule, a column of calls or a classifier. Default: a search of trend and reversion rules',
    ),
  labels: componentOption('labeler').optional().describe('When a bet ends. Default: a triple barrier'),
  features: z
    .array(componentOption('indicator'))
    .min(1)
    .optional()
    .describe('What the models see. Default: returns, volatility, trend and order flow'),
  weighting: weightingSchema.prefault({}).describe('How training labels are weighted'),
  model: componentOption('classifier')
    .nullable()
    .optional()
    .describe('Learns which calls to trust; null trades the primary alone. Default: a random forest'),
  sizing: z
    .strictObject({
      sizer: componentOption('sizer')
        .default(() => new ProbabilitySizer())
        .describe('Turns a probability into a bet size'),
      step: z.number().min(0).max(1).default(0.02).describe('Positions are rounded to multiples of this'),
    })
    .prefault({}),
};

const validationSchema = z
  .strictObject({
    opening: z
      .number()
      .gt(0)
      .max(0.9)
      .default(0.2)
      .describe('The share of the bars that fixes automatic settings and trains the first model. It is never traded'),
    nSplits: z.int().min(1).max(1000).default(8).describe('Walk-forward folds'),
    nGroups: z.int().min(2).max(16).default(6).describe('CPCV groups'),
    nTestGroups: z.int().min(1).default(2).describe('CPCV groups tested in each split'),
    embargo: embargoLengthSchema
      .optional()
      .describe('Left out after each CPCV test block. Default: the longest memory of a feature'),
  })
  .refine(({ nGroups, nTestGroups }) => nTestGroups < nGroups, {
    path: ['nTestGroups'],
    error: 'Use fewer test groups than groups',
  });

const searchSchema = z.strictObject({
  candidates: z
    .array(z.record(z.string(), z.any()))
    .min(1)
    .optional()
    .describe('Sets of changes to the study, each from a path such as "labels.horizon" to its value'),
  grid: z
    .record(z.string(), z.array(z.any()).min(1))
    .optional()
    .describe('Values for each path. Every combination is tried with every candidate'),
  sample: z.int().min(1).optional().describe('Try only this many of the combinations, drawn at random'),
});

export const studySchema = z.strictObject({
  $schema: z.string().optional(),
  name: z.string().optional(),
  rationale: z.string().optional().describe('The economic reason why this edge should exist'),
  plugins: z.array(z.string().min(1)).default([]).describe('Packages or paths, resolved from the study’s folder'),
  data: dataSchema.optional().describe('Market files, or a synthetic market'),
  clean: z
    .union([z.literal(false), badPrintSchema])
    .prefault({})
    .describe('The bad-print filter for trades, or false to keep every print'),
  ...strategyShape,
  allocator: componentOption('allocator')
    .optional()
    .describe('Shares capital among instruments at each fold. Default: equal shares'),
  validation: validationSchema.prefault({}),
  costs: costsSchema.prefault({}),
  latency: latencySchema,
  capital: z.number().positive().optional().describe('Adds market impact, and figures in money'),
  targetSharpe: z
    .number()
    .min(0)
    .default(1)
    .describe('The annual Sharpe ratio below which the strategy counts as failing'),
  search: searchSchema.optional(),
  seed: seedSchema,
});

/** A study with its defaults filled in, but for those that depend on the data. */
export type Study = z.output<typeof studySchema>;
/** A study as written in TypeScript. Wherever it takes a component, JSON gives `{ id, options }`. */
export type StudyInput = z.input<typeof studySchema>;

type Resolved = 'target' | 'events' | 'primary' | 'labels' | 'features' | 'model';

/** A study in which nothing is left to choose. `bars` stays absent for imported bars. */
export type ResolvedStudy = Study & Required<Pick<Study, Resolved>> & { validation: Required<Study['validation']> };

/** One configuration of a study. */
export type StrategySettings = Pick<ResolvedStudy, keyof typeof strategyShape>;

export const STRATEGY_KEYS = Object.keys(strategyShape) as (keyof StrategySettings)[];

/** Gives a TypeScript study file its types. */
export const defineStudy = (study: StudyInput): StudyInput => study;

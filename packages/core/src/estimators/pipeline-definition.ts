import { z } from 'zod';
import { type Frame, frame, type FrameLike } from '../columns/frame.js';
import { componentOption } from '../components/component-option.js';
import type { Dataset } from '../dataset/dataset.js';
import type {
  ClassifierDefinition,
  ClassifierModel,
  Estimator,
  Fitted,
  Model,
  PredictiveModel,
  RegressorDefinition,
  TransformerDefinition,
  TransformerModel,
} from './contracts.js';

const schema = z.strictObject({
  steps: z
    .array(z.strictObject({ name: z.string().min(1), step: componentOption('transformer', 'classifier', 'regressor') }))
    .min(1)
    .refine(
      (steps) => steps.slice(0, -1).every(({ step }) => step.kind === 'transformer'),
      'Every step but the last must be a transformer',
    )
    .refine((steps) => new Set(steps.map(({ name }) => name)).size === steps.length, 'Give each step its own name')
    .describe('Transformers, then at most one predictor'),
});

export type PipelineOptions = z.output<typeof schema>;
type State = Fitted[];

export interface PipelineDetails {
  /** Each fitted step, by name. */
  steps: Record<string, Model>;
  /** The last step, and the features as they reach it. */
  final: Model;
  prepare(X: FrameLike): Frame;
}

const modelsOf = (state: State, { steps }: PipelineOptions): Model[] =>
  steps.map(({ step }, index) => step.restore(state[index]));

const finalOf = <Final extends Model>(state: State, options: PipelineOptions): Final =>
  modelsOf(state, options)[state.length - 1] as Final;

const prepare = (state: State, X: Frame, options: PipelineOptions): Frame =>
  (modelsOf(state, options).slice(0, -1) as TransformerModel[]).reduce(
    (features, model) => model.transform(features),
    X,
  );

function fitTransformers(given: Dataset, { steps }: PipelineOptions): { state: State; data: Dataset; last: Estimator } {
  let data = given;
  const state = steps.slice(0, -1).map(({ step }) => {
    const model = step.fit(data) as TransformerModel;
    data = data.withFeatures(model.transform(data.X));
    return model.fitted;
  });
  return { state, data, last: steps[steps.length - 1].step };
}

type PipelineDefinition = TransformerDefinition<typeof schema, State, PipelineDetails> &
  ClassifierDefinition<typeof schema, State, PipelineDetails> &
  RegressorDefinition<typeof schema, State, PipelineDetails>;

export const pipelineDefinition: PipelineDefinition = {
  id: 'pipeline',
  version: 1,
  description: 'Transformers followed by a model, fitted as one',
  module: import.meta.url.replace('-definition.', '.'),
  schema,
  missingValues: true,
  estimateMs: (rows, features, { steps }) =>
    steps.reduce((total, { step }) => total + step.estimateMs(rows, features), 0),
  fit(given, options) {
    const { state, data, last } = fitTransformers(given, options);
    return [...state, last.fit(data).fitted];
  },
  async fitAsync(given, options, run) {
    const { state, data, last } = fitTransformers(given, options);
    return [...state, (await last.fitAsync(data, run)).fitted];
  },
  classes: (_data, _options, state) => state[state.length - 1].classes,
  transform: (state, X, options) => finalOf<TransformerModel>(state, options).transform(prepare(state, X, options)),
  predict: (state, X, { options }) => finalOf<PredictiveModel>(state, options).predict(prepare(state, X, options)),
  predictProba: (state, X, { options }) =>
    finalOf<ClassifierModel>(state, options).predictProba(prepare(state, X, options)).columns,
  importances: (state, { options }) => finalOf<PredictiveModel>(state, options).importances(),
  scoringTarget(state, data, { options }) {
    const prepared = data.withFeatures(prepare(state, data.X, options));
    const target = finalOf<PredictiveModel>(state, options).scoringTarget(prepared);
    return target === prepared ? data : target.withFeatures(data.X);
  },
  details: (state, { options }) => ({
    steps: Object.fromEntries(modelsOf(state, options).map((model, index) => [options.steps[index].name, model])),
    final: finalOf(state, options),
    prepare: (X) => prepare(state, frame(X), options),
  }),
};

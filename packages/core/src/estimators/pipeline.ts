import {
  applyPatch,
  type AnyOptions,
  BaseComponent,
  isComponent,
  type Patch,
  type PatchOf,
} from '../components/component.js';
import type { Dataset } from '../dataset/dataset.js';
import { AfmlError } from '../errors/error.js';
import type { RunOptions } from '../executor/task.js';
import { suggestNames } from '../options/nearest-name.js';
import type { ClassifierModel, Estimator, Fitted, RegressorModel, TransformerModel } from './contracts.js';
import { fitMethods } from './fit.js';
import { pipelineDefinition, type PipelineDetails, type PipelineOptions } from './pipeline-definition.js';

export type PipelineSteps = Readonly<Record<string, Estimator>> | readonly Estimator[];

type StepOf<Steps> = Steps extends readonly (infer Step)[] ? Step : Steps[keyof Steps];
type Has<Steps, Kind> = [Extract<StepOf<Steps>, { kind: Kind }>] extends [never] ? false : true;
type KindOf<Steps> =
  Has<Steps, 'classifier'> extends true
    ? 'classifier'
    : Has<Steps, 'regressor'> extends true
      ? 'regressor'
      : 'transformer';
type ModelOfStep<Step> = Step extends { fit(data: Dataset): infer Result } ? Result : never;

export type PipelineModel<Steps> = {
  classifier: ClassifierModel;
  regressor: RegressorModel;
  transformer: TransformerModel;
}[KindOf<Steps>] &
  (Steps extends readonly unknown[]
    ? PipelineDetails
    : Omit<PipelineDetails, 'steps'> & { steps: { [Name in keyof Steps]: ModelOfStep<Steps[Name]> } });

/** For each named step, a replacement or changes to its options. */
export type PipelinePatch<Steps> = Steps extends readonly unknown[]
  ? AnyOptions
  : { -readonly [Name in keyof Steps]?: Estimator | PatchOf<Steps[Name]> };

/** Steps given as an array are named after their ids, with a number after a repeat. */
function named(steps: PipelineSteps | PipelineOptions): unknown {
  if (Array.isArray(steps)) {
    const ids = steps.map((step: unknown) => (isComponent(step) ? step.id : 'step'));
    const nameAt = (index: number): string => {
      const repeats = ids.slice(0, index).filter((id) => id === ids[index]).length;
      return repeats === 0 ? ids[index] : `${ids[index]}-${repeats + 1}`;
    };
    return { steps: steps.map((step: unknown, index) => ({ name: nameAt(index), step })) };
  }
  if (Array.isArray((steps as PipelineOptions)?.steps)) return steps;
  return { steps: Object.entries(steps ?? {}).map(([name, step]) => ({ name, step })) };
}

/**
 * Transformers followed by a model, fitted as one estimator, so that each step sees only the training rows.
 *
 * @example new Pipeline({ scale: new StandardScaler(), bag: new BaggingClassifier() }).with({ bag: { nEstimators: 500 } })
 */
export class Pipeline<const Steps extends PipelineSteps = PipelineSteps> extends BaseComponent<
  KindOf<Steps>,
  PipelineOptions,
  AnyOptions
> {
  static readonly definition = pipelineDefinition;

  declare fit: (data: Dataset) => PipelineModel<Steps>;
  declare fitAsync: (data: Dataset, run?: RunOptions) => Promise<PipelineModel<Steps>>;
  declare restore: (fitted: Fitted) => PipelineModel<Steps>;
  declare estimateMs: (rows: number, features: number) => number;

  constructor(steps: Steps) {
    const options = named(steps) as PipelineOptions;
    super(options.steps.at(-1)?.step?.kind as KindOf<Steps>, pipelineDefinition, options);
  }

  override with(patch: PipelinePatch<Steps>): this;
  override with(patch: Patch<AnyOptions>): this {
    const { steps } = this.options;
    const names = steps.map(({ name }) => name);
    const stray = Object.keys(patch).find((name) => !names.includes(name));
    if (stray !== undefined)
      throw new AfmlError('bad-option', 'The pipeline has no such step', {
        option: stray,
        remedy: suggestNames(stray, names),
      });
    const changed = steps.map(({ name, step }) => ({
      name,
      step: applyPatch(step, patch[name] === undefined ? step : patch[name]),
    }));
    return new (this.constructor as new (options: unknown) => this)({ steps: changed });
  }
}

Object.assign(Pipeline.prototype, fitMethods);

export * from './allocation/index.js';
export * from './bars/index.js';
export * from './labeling/index.js';
export * from './tensor/index.js';

export { containerId, containerParts, decodeContainer, encodeContainer } from './codec/container.js';
export { finiteOrNull } from './codec/json.js';
export { fingerprint, pack, unpack } from './codec/pack.js';
export { isPlainObject, mapTree, mapValues } from './codec/tree.js';

export * from './columns/arrays.js';
export * from './columns/frame.js';
export * from './columns/instruments.js';
export * from './columns/market.js';
export * from './columns/table.js';

export { Catalog } from './components/catalog.js';
export { componentClass } from './components/component-class.js';
export { componentOption, type ComponentOf, type ComponentTypes } from './components/component-option.js';
export {
  type AnyComponentClass,
  type AnyOptions,
  applyPatch,
  type Component,
  COMPONENT_KINDS,
  type ComponentClass,
  type ComponentKind,
  componentsIn,
  type Definition,
  isComponent,
  isComponentClass,
  type Patch,
  type PatchOf,
} from './components/component.js';
export * from './components/spec.js';

export { Dataset, type DatasetColumns, requireDataset } from './dataset/dataset.js';
export { dataset, type DatasetInput } from './dataset/from-columns.js';
export { labelledDataset, type LabelledInput, logReturns } from './dataset/from-labels.js';
export { balanceClasses, type Weighting, type WeightingInput, weightingSchema } from './dataset/weighting.js';

export * from './errors/error.js';
export type * from './errors/note.js';
export * from './errors/transfer.js';

export type * from './estimators/contracts.js';
export * from './estimators/define.js';
export * from './estimators/pipeline.js';
export type { PipelineDetails, PipelineOptions } from './estimators/pipeline-definition.js';
export * from './estimators/saved-model.js';

export * from './executor/describe-job.js';
export { inlineExecutor, readyComponents } from './executor/inline.js';
export * from './executor/rounds.js';
export * from './executor/run-tasks.js';
export { type Abilities, openJob } from './executor/serve.js';
export * from './executor/task.js';
export * from './executor/web-workers.js';

export * from './options/duration.js';
export * from './options/nearest-name.js';
export * from './options/parse-options.js';

export { DEFAULT_SEED, deriveSeed, Random, seedSchema } from './random/random.js';

export type { BarStepDefinition, SeriesInput } from './streams/bar-inputs.js';
export * from './streams/events.js';
export * from './streams/indicator.js';
export * from './streams/sizer.js';
export * from './streams/stream.js';

export * from './validation/scorer.js';
export * from './validation/splitter.js';

import type { z } from 'zod';
import type { Frame, FrameLike } from '../columns/frame.js';
import type { AnyOptions, Component, Definition } from '../components/component.js';
import type { Dataset } from '../dataset/dataset.js';
import type { RunOptions } from '../executor/task.js';

export type EstimatorKind = 'transformer' | 'classifier' | 'regressor';

/** All that fitting learned, as plain data. */
export interface Fitted<State = unknown> {
  features: readonly string[];
  /** Empty unless the estimator is a classifier. */
  classes: Float64Array;
  state: State;
}

/** Each ensemble member's share of impurity reduction, by feature. */
export interface MemberImportances {
  features: readonly string[];
  members: Float64Array[];
}

interface ModelBase<Kind extends EstimatorKind, State> {
  readonly afmlType: 'model';
  readonly kind: Kind;
  readonly estimator: Component<Kind>;
  readonly fitted: Fitted<State>;
  readonly state: State;
  /** The columns that it needs. They are matched by name, in any order. */
  readonly features: readonly string[];
}

export interface TransformerModel<State = unknown> extends ModelBase<'transformer', State> {
  transform(X: FrameLike): Frame;
}

interface Predictor {
  predict(X: FrameLike): Float64Array;
  /** The rows and labels that its predictions are to be scored against: `data` itself, except for a meta-labeler. */
  scoringTarget(data: Dataset): Dataset;
  importances(): MemberImportances | undefined;
}

export interface RegressorModel<State = unknown> extends ModelBase<'regressor', State>, Predictor {}

export interface ClassifierModel<State = unknown> extends ModelBase<'classifier', State>, Predictor {
  readonly classes: Float64Array;
  /** One column for each class, named after it: `predictProba(X).column('1')`. */
  predictProba(X: FrameLike): Frame;
}

export type PredictiveModel = ClassifierModel | RegressorModel;
export type Model = TransformerModel | PredictiveModel;

export interface Fits<Result> {
  /** Returns a model and changes nothing. */
  fit(data: Dataset): Result;
  /** The same model, bit for bit, on every core where the estimator can use them. */
  fitAsync(data: Dataset, run?: RunOptions): Promise<Result>;
  /** The model whose `fitted` this is. */
  restore(fitted: Fitted): Result;
  /** A rough cost of one fit, which decides whether a job is worth sending to workers. */
  estimateMs(rows: number, features: number): number;
}

export interface Transformer<Options = unknown, Input = AnyOptions, Result = TransformerModel>
  extends Component<'transformer', Options, Input>, Fits<Result> {}
export interface Classifier<Options = unknown, Input = AnyOptions, Result = ClassifierModel>
  extends Component<'classifier', Options, Input>, Fits<Result> {}
export interface Regressor<Options = unknown, Input = AnyOptions, Result = RegressorModel>
  extends Component<'regressor', Options, Input>, Fits<Result> {}

export type Estimator = Transformer | Classifier | Regressor;

export interface ModelContext<Options> {
  options: Options;
  classes: Float64Array;
  features: readonly string[];
}

export interface FitDefinition<Schema extends z.ZodType, State, Details> extends Definition<Schema> {
  /** Whether features may be NaN. Predictors refuse them unless this is true; transformers take them unless it is false. */
  missingValues?: boolean;
  estimateMs?(rows: number, features: number, options: z.output<Schema>): number;
  /** Returns plain values and typed arrays. Weights come from `data.sampleWeights()`. */
  fit(data: Dataset, options: z.output<Schema>): State;
  fitAsync?(data: Dataset, options: z.output<Schema>, run: RunOptions): Promise<State>;
  /** Further members of the model, such as coefficients. Make costly ones getters or methods. */
  details?(state: State, context: ModelContext<z.output<Schema>>): Details;
}

export interface TransformerDefinition<Schema extends z.ZodType, State, Details> extends FitDefinition<
  Schema,
  State,
  Details
> {
  /** Here and in `predict`, X holds exactly the fitted columns, in their fitted order. */
  transform(state: State, X: Frame, options: z.output<Schema>): Frame;
}

interface PredictorDefinition<Schema extends z.ZodType, State, Details> extends FitDefinition<Schema, State, Details> {
  importances?(state: State, context: ModelContext<z.output<Schema>>): Float64Array[] | MemberImportances | undefined;
  scoringTarget?(state: State, data: Dataset, context: ModelContext<z.output<Schema>>): Dataset;
}

export interface RegressorDefinition<Schema extends z.ZodType, State, Details> extends PredictorDefinition<
  Schema,
  State,
  Details
> {
  predict(state: State, X: Frame, context: ModelContext<z.output<Schema>>): Float64Array;
}

export interface ClassifierDefinition<Schema extends z.ZodType, State, Details> extends PredictorDefinition<
  Schema,
  State,
  Details
> {
  /** The classes that it predicts, when they are not the dataset's. */
  classes?(data: Dataset, options: z.output<Schema>, state: State): Float64Array;
  /** One column for each of `context.classes`. */
  predictProba(state: State, X: Frame, context: ModelContext<z.output<Schema>>): readonly Float64Array[];
}

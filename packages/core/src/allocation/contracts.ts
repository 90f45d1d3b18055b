import type { z } from 'zod';
import type { Numbers } from '../columns/arrays.js';
import type { Frame, FrameLike, MatrixLike } from '../columns/frame.js';
import type { AnyOptions, Component, Definition } from '../components/component.js';
import type { Note } from '../errors/note.js';
import type { Vectors } from '../linalg/matrix.js';
import type { TensorOptions, TensorProgram } from '../tensor/program.js';

/** A covariance estimated elsewhere. Unnamed assets are called x0, x1, … */
export interface GivenMoments {
  covariance: Vectors | MatrixLike;
  names?: readonly string[];
  /** Expected returns per period, in the order of `names`. */
  mean?: Numbers;
}

/** Returns, one column an asset with NaN where it has none, or their moments. */
export type AllocatorData = FrameLike | GivenMoments;

export interface AllocateOptions {
  /** Assets to leave out of the estimate. Their weight is 0. */
  exclude?: readonly string[];
}

/** What an allocator is given. It has been checked: finite, symmetric, with no constant asset. Treat it as read-only. */
export interface Assets {
  readonly names: readonly string[];
  /** Names that the caller excluded, which an option may still mention. */
  readonly excluded: readonly string[];
  readonly covariance: readonly Float64Array[];
  /** Absent when only a covariance was given. */
  readonly mean?: Float64Array;
  /** The rows that all the assets share. Absent when moments were given. */
  readonly returns?: Frame;
}

export interface Allocation {
  /** By asset name, summing to 1. */
  readonly weights: Record<string, number>;
  /** The assets that were not excluded, in input order. Every array in the result follows it. */
  readonly names: readonly string[];
  readonly weightVector: Float64Array;
  /** The matrix that the weights came from. */
  readonly covariance: readonly Float64Array[];
  /** Rows behind the estimate. Absent when moments were given. */
  readonly observations?: number;
  readonly notes: Note[];
}

type Weighed<Details> = Details & { weights: Numbers };

export interface AllocatorDefinition<Schema extends z.ZodType, Details> extends Definition<Schema> {
  /** Estimates the covariance of complete returns. Default: the sample covariance. */
  covariance?(returns: Frame, options: z.output<Schema>): TensorProgram<Float64Array[]>;
  /**
   * Weights in the order of `assets.names`, summing to 1. Anything else returned joins the result. Write it as a
   * generator to put large products on the caller's backend.
   */
  allocate(assets: Assets, options: z.output<Schema>): Weighed<Details> | TensorProgram<Weighed<Details>>;
}

export interface Allocator<Options = unknown, Input = AnyOptions, Details = unknown> extends Component<
  'allocator',
  Options,
  Input
> {
  fit(data: AllocatorData, options?: AllocateOptions): Allocation & Details;
  /** `fit` with its large products on a backend. The default one gives the same result bit for bit, on every core. */
  fitAsync(data: AllocatorData, options?: AllocateOptions & TensorOptions): Promise<Allocation & Details>;
}

declare module '../components/component-option.js' {
  interface ComponentTypes {
    allocator: Allocator;
  }
}

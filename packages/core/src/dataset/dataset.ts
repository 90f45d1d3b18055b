import { type Numbers, takeRows } from '../columns/arrays.js';
import { type Frame, frame, type FrameLike } from '../columns/frame.js';
import { AfmlError } from '../errors/error.js';
import { checkLength, classesOf, finiteColumn, weightColumn } from './checks.js';
import { computeWeights, type Weighting } from './weighting.js';

export interface DatasetColumns {
  readonly X: Frame;
  readonly y: Float64Array;
  /** Each label's closed span in time, which purging uses across instruments. */
  readonly t0: Float64Array;
  readonly t1: Float64Array;
  /** The same span in bars of the row's own instrument, which uniqueness uses. */
  readonly start: Int32Array;
  readonly end: Int32Array;
  readonly instrument: Int32Array;
  readonly instruments: string[];
  /** A fixed multiplier. Fit and score with `sampleWeights()`, which includes it. */
  readonly weight: Float64Array;
  readonly side?: Float64Array;
  readonly return?: Float64Array;
  readonly longReturn?: Float64Array;
  readonly shortReturn?: Float64Array;
  /** The classes of the whole dataset, which every subset keeps. Empty when `y` is a quantity. */
  readonly classes: Float64Array;
  readonly weighting?: Weighting;
  /** Log returns by instrument and bar position, for return attribution. */
  readonly barReturns?: Float64Array[];
}

const ROW_COLUMNS = [
  'y',
  't0',
  't1',
  'start',
  'end',
  'instrument',
  'weight',
  'side',
  'return',
  'longReturn',
  'shortReturn',
] as const;

// Gives the class the fields of the interface without listing them again.
const Columns = Object as unknown as new () => DatasetColumns;

const weightsOf = new WeakMap<Dataset, Float64Array>();

/** Features and labels whose spans and weights travel with the rows. Build one with `dataset` or `labelledDataset`. */
export class Dataset extends Columns {
  constructor(columns: DatasetColumns) {
    super();
    Object.assign(this, columns);
  }

  get afmlType(): 'dataset' {
    return 'dataset';
  }

  get rows(): number {
    return this.y.length;
  }

  /** The fields alone, as plain data. */
  columns(): DatasetColumns {
    return { ...this };
  }

  /** A copy of the given rows. It moves every column and recomputes nothing. */
  take(indices: Numbers): Dataset {
    const taken: Record<string, unknown> = { X: this.X.take(indices) };
    for (const name of ROW_COLUMNS) {
      const column = this[name];
      if (column) taken[name] = takeRows(column, indices);
    }
    return new Dataset({ ...this, ...taken });
  }

  withFeatures(features: FrameLike): Dataset {
    const X = frame(features);
    checkLength('y', this.y, X.rows);
    const changed = new Dataset({ ...this, X });
    const weights = weightsOf.get(this);
    if (weights) weightsOf.set(changed, weights);
    return changed;
  }

  /** Other labels for the same rows. Pass `classes` when these rows may not hold every class. */
  withTarget(target: Numbers, classes?: Numbers): Dataset {
    const y = finiteColumn('y', target, this.rows);
    return new Dataset({ ...this, y, classes: classes ? Float64Array.from(classes) : classesOf(y) });
  }

  /** Fixes the weights at these values and drops the recipe, so that no subset reweights itself. */
  withWeight(weight: Numbers): Dataset {
    return new Dataset({
      ...this,
      weight: weightColumn(weight, this.rows),
      weighting: undefined,
      barReturns: undefined,
    });
  }

  /** The fixed weights times the recipe, applied to these rows alone and scaled to a mean of 1. Do not change them. */
  sampleWeights(): Float64Array {
    let weights = weightsOf.get(this);
    if (!weights) weightsOf.set(this, (weights = computeWeights(this)));
    return weights;
  }
}

export function requireDataset(data: Dataset, user: string): Dataset {
  if (data?.afmlType === 'dataset') return data;
  throw new AfmlError('bad-input', `${user} takes a Dataset, so that label spans and weights cannot be left behind`, {
    remedy: 'Build one with labelledDataset({ bars, features, labels }) or dataset({ X, y, t0, t1 })',
  });
}

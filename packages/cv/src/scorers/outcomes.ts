import { AfmlError, type Frame, type Numbers } from '@afml/core';

/** The truth that a model is scored against. Without `weight`, rows count equally. */
export interface Truth {
  readonly y: Numbers;
  readonly weight?: Numbers | undefined;
}

export interface Predicted extends Truth {
  readonly predictions: Numbers;
}

/** `classes` is the list for the whole dataset, so a class that these rows lack keeps its place. */
export interface PredictedClasses extends Predicted {
  readonly classes: Numbers;
}

export interface PredictedProbabilities extends Truth {
  readonly classes: Numbers;
  /** One column per class: a Frame from `predictProba`, or arrays in the order of `classes`. */
  readonly probabilities: Frame | readonly Numbers[];
}

// Wide enough for probabilities that a plugin computed in single precision.
const PROBABILITY_TOLERANCE = 1e-5;

const USAGE =
  'Pass one object, such as { y, predictions, probabilities, classes, weight } or the result of crossValPredict';

function required<Value>(name: string, value: Value): Value {
  if (typeof value === 'object' && value !== null) return value;
  throw new AfmlError('bad-input', `${name} is missing, or is not an array`, { remedy: USAGE });
}

export function checkColumn(name: string, values: Numbers, rows: number): void {
  required(name, values);
  if (values.length !== rows) {
    throw new AfmlError('bad-input', `${name} has ${values.length} values, but y has ${rows}.`, {
      remedy: 'Give one value per row.',
      column: name,
    });
  }
  for (let row = 0; row < rows; row++) {
    if (Number.isFinite(values[row])) continue;
    throw new AfmlError('bad-input', `${name} is ${values[row]} at row ${row}.`, {
      remedy: 'Only finite numbers can be scored.',
      column: name,
    });
  }
}

/** Each row's share of the total weight. */
export function weightShares(truth: Truth): Float64Array {
  const y = required('y', truth?.y);
  const { weight } = truth;
  const stray = Object.keys(truth).find((key) => key !== 'weight' && /weight/i.test(key));
  if (stray)
    throw new AfmlError('bad-option', 'These weights would be ignored', { option: stray, remedy: 'Call them weight' });
  checkColumn('y', y, y.length);
  if (weight) checkColumn('weight', weight, y.length);
  const shares = weight ? new Float64Array(weight) : new Float64Array(y.length).fill(1);
  let total = 0;
  for (let row = 0; row < shares.length; row++) {
    if (shares[row] < 0) {
      throw new AfmlError('bad-input', `The weight of row ${row} is ${shares[row]}.`, {
        remedy: 'Give weights of zero or more.',
        column: 'weight',
      });
    }
    total += shares[row];
  }
  if (total === 0) {
    throw new AfmlError('not-enough-data', `None of the ${y.length} rows to score has any weight.`, {
      remedy: 'Score at least one row of positive weight; in cross-validation, use fewer folds.',
    });
  }
  for (let row = 0; row < shares.length; row++) shares[row] /= total;
  return shares;
}

/** The place of each value in the class list. */
export function classIndices(name: string, values: Numbers, classes: Numbers): Int32Array {
  const places = new Map(Array.from(required('classes', classes), (label, place) => [label, place]));
  const indices = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const place = places.get(values[row]);
    if (place === undefined) {
      throw new AfmlError('bad-input', `${name} is ${values[row]} at row ${row}, which is not among the classes.`, {
        remedy: "Pass the whole dataset's class list. For a regressor, score with NegMeanSquaredError or R2.",
        column: name,
      });
    }
    indices[row] = place;
  }
  return indices;
}

/** The place of the class that a binary score is about: `posLabel`, or else the larger of two classes. */
export function positiveIndex(classes: Numbers, posLabel: number | undefined): number {
  const labels = Array.from(classes);
  const index = labels.indexOf(posLabel ?? (labels.length <= 2 ? Math.max(...labels) : NaN));
  if (index >= 0) return index;
  throw new AfmlError('bad-option', `The positive class must be one of ${labels.join(', ')}.`, {
    remedy: 'Set posLabel to one of them.',
    option: 'posLabel',
    value: posLabel,
  });
}

export function probabilityColumns({ y, classes, probabilities }: PredictedProbabilities): readonly Numbers[] {
  required('probabilities', probabilities);
  const columns =
    'names' in probabilities ? Array.from(classes, (label) => probabilities.column(String(label))) : probabilities;
  if (columns.length !== classes.length) {
    throw new AfmlError('bad-input', `There are ${columns.length} probability columns for ${classes.length} classes.`, {
      remedy: 'Give one column per class, each with a value per row.',
    });
  }
  columns.forEach((column, index) => checkColumn(`The probability of class ${classes[index]}`, column, y.length));
  for (let row = 0; row < y.length; row++) {
    let total = 0;
    let least = 0;
    for (const column of columns) {
      total += column[row];
      least = Math.min(least, column[row]);
    }
    if (Math.abs(total - 1) <= PROBABILITY_TOLERANCE && least >= -PROBABILITY_TOLERANCE) continue;
    throw new AfmlError('bad-input', `The probabilities of row ${row} are ${columns.map((p) => p[row]).join(', ')}.`, {
      remedy: 'Give probabilities that are not negative and sum to 1.',
    });
  }
  return columns;
}

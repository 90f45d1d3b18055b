import {
  AfmlError,
  balanceClasses,
  type Bars,
  labelledDataset,
  type Labels,
  type Numbers,
  toFloat64,
  type WeightingInput,
} from '@afml/core';

/** Weights with a mean of 1 that give every class the same total (§4.8), as scikit-learn's `'balanced'` does. */
export function classBalance(classes: Numbers): Float64Array {
  const y = toFloat64(classes);
  const missing = y.findIndex(Number.isNaN);
  if (missing >= 0) {
    throw new AfmlError('bad-input', `Label ${missing} has no class`, { remedy: 'Drop the rows that have no label' });
  }
  const weights = new Float64Array(y.length).fill(1);
  balanceClasses(weights, y);
  const rowsPerClass = y.length / new Set(y).size;
  return weights.map((weight) => weight * rowsPerClass);
}

/**
 * A weight for each label, with a mean of 1: by uniqueness (the default), attribution or their product, with time
 * decay and class balance if asked.
 *
 * These weights see all the labels. For cross-validation give the same recipe to `labelledDataset`, so that each
 * training fold is weighted on its own rows.
 */
export function sampleWeights(labels: Labels, bars: Bars, weighting?: WeightingInput): Float64Array {
  if (labels.start.length === 0) return new Float64Array(0);
  return labelledDataset({ bars, features: { close: bars.close }, labels, weighting }).sampleWeights();
}

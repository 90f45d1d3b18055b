import { defineTransformer, Frame } from '@afml/core';
import { mean, quantileOfSorted, standardDeviation } from '@afml/core/stats';
import { z } from 'zod';
import { present } from './present.js';

export interface Scaling {
  center: Float64Array;
  scale: Float64Array;
}

/** A spread this small beside the column's level is rounding. */
const CONSTANT = 4 * Number.EPSILON;

/** `measure` gives a column's centre and spread. A constant or empty column keeps its scale. */
function fitScaling(
  X: Frame,
  centers: boolean,
  scales: boolean,
  measure: (values: Float64Array) => [number, number],
): Scaling {
  const measures = X.columns.map((column) => measure(present(column)));
  return {
    center: Float64Array.from(measures, ([center]) => (centers ? center || 0 : 0)),
    scale: Float64Array.from(measures, ([center, spread]) =>
      scales && spread > CONSTANT * Math.abs(center) ? spread : 1,
    ),
  };
}

function applyScaling({ center, scale }: Scaling, X: Frame): Frame {
  const columns = X.columns.map((column, j) => {
    const scaled = new Float64Array(column.length);
    for (let i = 0; i < scaled.length; i++) scaled[i] = (column[i] - center[j]) / scale[j];
    return scaled;
  });
  return new Frame(X.names, columns, X.rows);
}

/**
 * Subtracts each column's training mean and divides by its population deviation. Rows count equally, whatever their
 * weight. Missing values are ignored in fitting and stay missing. A constant column becomes 0.
 */
export const StandardScaler = defineTransformer({
  id: 'standard-scaler',
  version: 1,
  description: 'Scales each feature to mean 0 and deviation 1.',
  module: import.meta.url,
  schema: z.strictObject({
    withMean: z.boolean().default(true).describe('Subtract the mean.'),
    withStd: z.boolean().default(true).describe('Divide by the deviation.'),
  }),
  fit: ({ X }, { withMean, withStd }) =>
    fitScaling(X, withMean, withStd, (values) => [mean(values), standardDeviation(values, { ddof: 0 })]),
  transform: applyScaling,
  details: (scaling) => scaling,
});

const percent = z.number().min(0).max(100);

/** Like {@link StandardScaler}, but by the median and the interquartile range, which outliers do not move. */
export const RobustScaler = defineTransformer({
  id: 'robust-scaler',
  version: 1,
  description: 'Scales each feature by its median and interquartile range.',
  module: import.meta.url,
  schema: z.strictObject({
    withCentering: z.boolean().default(true).describe('Subtract the median.'),
    withScaling: z.boolean().default(true).describe('Divide by the quantile range.'),
    quantileRange: z
      .tuple([percent, percent])
      .refine(([low, high]) => low < high, { error: 'expected the lower percentile first' })
      .default([25, 75])
      .describe('The two percentiles whose distance is the scale.'),
  }),
  fit: ({ X }, { withCentering, withScaling, quantileRange: [low, high] }) =>
    fitScaling(X, withCentering, withScaling, (values) => {
      const sorted = values.toSorted();
      return [
        quantileOfSorted(sorted, 0.5),
        quantileOfSorted(sorted, high / 100) - quantileOfSorted(sorted, low / 100),
      ];
    }),
  transform: applyScaling,
  details: (scaling) => scaling,
});

import { parseOptions, type Numbers } from '@afml/core';
import { z } from 'zod';
import {
  classIndices,
  positiveIndex,
  probabilityColumns,
  weightShares,
  type PredictedProbabilities,
} from './outcomes.js';

const calibrationSchema = z.strictObject({
  nBins: z.int().min(1).max(1000).default(5),
  strategy: z.enum(['uniform', 'quantile']).default('uniform'),
  posLabel: z.number().optional(),
});

export interface CalibrationBin {
  /** The weighted mean probability given to the positive class. */
  readonly predicted: number;
  /** The weighted share of rows that were of that class. */
  readonly observed: number;
  /** The bin's share of all the weight. */
  readonly share: number;
}

/** The probabilities at which each further 1/nBins of the weight has been reached. */
function quantileEdges(probability: Numbers, shares: Float64Array, nBins: number): number[] {
  const edges: number[] = [];
  let reached = 1e-12;
  for (const row of Array.from(shares.keys()).sort((a, b) => probability[a] - probability[b])) {
    reached += shares[row];
    while (edges.length < nBins - 1 && reached >= (edges.length + 1) / nBins) edges.push(probability[row]);
  }
  return edges;
}

/**
 * How often the positive class occurred against the probability it was given, in bins of equal width (`'uniform'`) or
 * equal weight (`'quantile'`). A bin includes its upper edge, and empty bins are left out.
 */
export function calibrationCurve(
  outcomes: PredictedProbabilities,
  options: z.input<typeof calibrationSchema> = {},
): CalibrationBin[] {
  const { nBins, strategy, posLabel } = parseOptions(calibrationSchema, options, 'calibrationCurve');
  const shares = weightShares(outcomes);
  const truth = classIndices('y', outcomes.y, outcomes.classes);
  const positive = positiveIndex(outcomes.classes, posLabel);
  const probability = probabilityColumns(outcomes)[positive];
  const edges =
    strategy === 'quantile'
      ? quantileEdges(probability, shares, nBins)
      : Array.from({ length: nBins - 1 }, (_, bin) => (bin + 1) / nBins);
  edges.push(Infinity);

  const bins = edges.map(() => ({ predicted: 0, observed: 0, share: 0 }));
  shares.forEach((share, row) => {
    const bin = bins[edges.findIndex((edge) => probability[row] <= edge)];
    bin.predicted += share * probability[row];
    bin.observed += share * Number(truth[row] === positive);
    bin.share += share;
  });
  return bins
    .filter(({ share }) => share > 0)
    .map(({ predicted, observed, share }) => ({ predicted: predicted / share, observed: observed / share, share }));
}

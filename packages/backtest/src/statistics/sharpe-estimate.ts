import { AfmlError, parseOptions, type Numbers } from '@afml/core';
import { moments } from '@afml/core/stats';
import { z } from 'zod';
import { returnsFrom } from '../series.js';
import { meanOverDeviation } from './ratios.js';

/** The formula trusts four moments. One lucky trade among any number of flat periods would score 0.977. */
const MIN_ACTIVE_RETURNS = 8;

/** A track record in figures. The field's name states the Sharpe ratio's period, so the two cannot be confused. */
export type SharpeSummary = ({ perPeriodSharpe: number } | { annualSharpe: number }) & {
  /** Default 0. */
  skewness?: number;
  /** Raw: 3, the default, for normal returns. */
  kurtosis?: number;
};

/** Returns, or their summary with the number of periods that it covers. */
export type TrackRecord = Numbers | (SharpeSummary & { observations: number });

const summarySchema = z
  .strictObject({
    perPeriodSharpe: z.number().optional(),
    annualSharpe: z.number().optional(),
    observations: z.int().min(0).optional(),
    skewness: z.number().default(0),
    kurtosis: z.number().default(3),
  })
  .refine(({ skewness, kurtosis }) => kurtosis >= 1 + skewness ** 2 - 1e-9, {
    path: ['kurtosis'],
    error: 'raw kurtosis is at least 1 + skewness²; add 3 to an excess kurtosis',
  });

export interface SharpeEstimate {
  /** Per period. NaN when the record cannot support inference. */
  readonly sharpe: number;
  readonly observations: number | undefined;
  /** The estimate's variance, times (observations − 1). */
  readonly dispersion: number;
}

export function sharpeEstimate(
  record: TrackRecord | SharpeSummary,
  periodsPerYear: number | undefined,
  owner: string,
): SharpeEstimate {
  if ('length' in record) {
    const returns = returnsFrom(record, 'returns');
    let active = 0;
    for (let i = 0; i < returns.length; i++) active += Number(returns[i] !== 0);
    const sharpe = active < MIN_ACTIVE_RETURNS ? NaN : meanOverDeviation(returns);
    return { sharpe, observations: returns.length, dispersion: dispersion(sharpe, moments(returns), returns.length) };
  }

  const { perPeriodSharpe, annualSharpe, observations, ...shape } = parseOptions(summarySchema, record, owner);
  const stated = perPeriodSharpe ?? (annualSharpe ?? NaN) / Math.sqrt(periodsPerYear ?? NaN);
  if (Number.isNaN(stated) || (perPeriodSharpe !== undefined && annualSharpe !== undefined)) {
    throw new AfmlError('bad-option', `${owner} needs one Sharpe ratio whose period it knows.`, {
      remedy: 'Give perPeriodSharpe, or annualSharpe together with the periodsPerYear option.',
    });
  }
  const sharpe = observations !== undefined && observations < MIN_ACTIVE_RETURNS ? NaN : stated;
  return { sharpe, observations, dispersion: dispersion(sharpe, shape, observations) };
}

function dispersion(
  sharpe: number,
  { skewness, kurtosis }: { skewness: number; kurtosis: number },
  observations = Infinity,
): number {
  const value = 1 - skewness * sharpe + ((kurtosis - 1) / 4) * sharpe ** 2;
  // A kurtosis this high means that under four periods hold the variance. The skewness is then their luck, and
  // letting it narrow the error would pass noise with one large gain half the time.
  if (kurtosis > Math.max(8, observations / 4)) return Math.max(value, 1);
  // Returns with only two values can reach zero, where the approximation would claim certainty.
  return value > 1e-9 ? value : NaN;
}

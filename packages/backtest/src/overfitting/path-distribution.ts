import { AfmlError, parseOptions, type Numbers, finiteOrNull } from '@afml/core';
import { mean, quantileOfSorted, standardDeviation } from '@afml/core/stats';
import { z } from 'zod';
import { probabilisticSharpeRatio } from '../statistics/probabilistic-sharpe.js';
import { periodsPerYearOption, sharpeRatio } from '../statistics/ratios.js';

const optionsSchema = z.strictObject({ targetSharpe: z.number().default(0), periodsPerYear: periodsPerYearOption });

/** Every Sharpe ratio here, the target included, is annual if `periodsPerYear` was given, and per period if not. */
export interface PathDistribution {
  /** A path with constant or too few returns counts as 0. */
  readonly sharpes: number[];
  readonly mean: number;
  readonly median: number;
  /** Null for a single path. */
  readonly deviation: number | null;
  readonly minimum: number;
  readonly maximum: number;
  readonly targetSharpe: number;
  /** The share of the paths that beat the target. */
  readonly shareAboveTarget: number;
  /** The paths' mean PSR against the target. Paths reuse one history, so all of them can be lucky together. */
  readonly probabilityAboveTarget: number;
}

/** The distribution of the Sharpe ratio over the backtest paths of combinatorial cross-validation (§12.4). */
export function sharpeOverPaths(
  paths: readonly Numbers[],
  options: z.input<typeof optionsSchema> = {},
): PathDistribution {
  const { targetSharpe, periodsPerYear } = parseOptions(optionsSchema, options, 'sharpeOverPaths');
  if (paths.length === 0) {
    throw new AfmlError('not-enough-data', 'There are no paths.', { remedy: 'Give one series of returns a path.' });
  }
  const measured = paths.map((returns) => sharpeRatio(returns, { periodsPerYear }));
  const sharpes = measured.map((sharpe) => sharpe || 0);
  const sorted = Float64Array.from(sharpes).sort();
  return {
    sharpes,
    mean: mean(sharpes),
    median: quantileOfSorted(sorted, 0.5),
    deviation: finiteOrNull(standardDeviation(sharpes)),
    minimum: sorted[0],
    maximum: sorted[sorted.length - 1],
    targetSharpe,
    shareAboveTarget: mean(measured.map((sharpe) => Number(sharpe > targetSharpe))),
    probabilityAboveTarget: mean(
      paths.map((returns) => probabilisticSharpeRatio(returns, { benchmark: targetSharpe, periodsPerYear }) || 0),
    ),
  };
}

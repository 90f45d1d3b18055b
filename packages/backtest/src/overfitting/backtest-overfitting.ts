import { AfmlError, parseOptions, type Numbers, finiteOrNull } from '@afml/core';
import { covariance, mean, variance } from '@afml/core/stats';
import { z } from 'zod';
import { checkLengths, returnsFrom } from '../series.js';
import { meanOverDeviation } from '../statistics/ratios.js';
import { subsetScorer, type Metric } from './block-sums.js';

const optionsSchema = z.strictObject({
  blocks: z.int().min(2).max(20).multipleOf(2).default(16),
  metric: z.enum(['sharpe', 'mean']).default('sharpe'),
});

export interface OverfittingOptions {
  /** An even number up to 20. The default, 16, gives 12,870 splits. */
  blocks?: number;
  /** What picks the winner: the per-period Sharpe ratio (default) or the mean return. */
  metric?: Metric;
}

export interface Overfitting {
  /** The share of splits whose in-sample winner is below the median out of sample. Exactly at it counts half. */
  readonly pbo: number;
  /** The share of splits whose winner scores 0 or less out of sample. */
  readonly probabilityOfLoss: number;
  /** The share of splits whose winner is not the best again. It is high even among good trials, and is not PBO. */
  readonly winnerChangeRate: number;
  /** The regression of the winner's out-of-sample score on its in-sample one; null if the latter never varies. */
  readonly degradation: { readonly slope: number | null; readonly intercept: number | null };
  /** For each split, ln(ω / (1 − ω)) with ω = rank / (trials + 1), rank 1 the worst. */
  readonly logits: Float64Array;
  /** The winner's scores on each split. */
  readonly inSample: Float64Array;
  readonly outOfSample: Float64Array;
  readonly splits: number;
  /** How many trials were ranked. */
  readonly trials: number;
  /** Positions of the trials that have no Sharpe ratio, because their returns are constant, and were left out. */
  readonly excluded: number[];
}

/**
 * PBO by combinatorially symmetric cross-validation (§11.6): cut the periods into blocks, pick the best trial on every
 * half of them, and see where it ranks on the other half. `trials` holds one series of returns for each trial (or is a
 * Frame of them), all on the same periods. Tied trials share their mean rank, and tied winners share the split.
 */
export function probabilityOfBacktestOverfitting(
  trials: readonly Numbers[] | { readonly columns: readonly Numbers[] },
  options: OverfittingOptions = {},
): Overfitting {
  const { blocks, metric } = parseOptions(optionsSchema, options, 'probabilityOfBacktestOverfitting');
  const { usable, excluded } = usableTrials('columns' in trials ? trials.columns : trials, blocks, metric);
  const score = subsetScorer(usable, blocks, metric);
  const masks = halves(blocks);
  const splits = masks.length;
  const [logits, inSample, outOfSample] = Array.from({ length: 3 }, () => new Float64Array(splits));
  const totals = { overfit: 0, losses: 0, changes: 0 };

  const judge = (split: number, train: Float64Array, test: Float64Array): void => {
    const winners = positionsOfBest(train);
    const share = 1 / winners.length;
    for (const winner of winners) {
      const result = test[winner];
      let worse = 0;
      let better = 0;
      for (let trial = 0; trial < test.length; trial++) {
        worse += Number(test[trial] < result);
        better += Number(test[trial] > result);
      }
      const rank = (test.length + 1 + worse - better) / 2;
      logits[split] += share * Math.log(rank / (test.length + 1 - rank));
      outOfSample[split] += share * result;
      totals.overfit += (share * (1 + Math.sign(better - worse))) / 2;
      totals.losses += share * Number(result <= 0);
      totals.changes += share * Number(better > 0);
    }
    inSample[split] = train[winners[0]];
  };

  // In ascending order, each mask's complement sits at the mirrored position, so one scoring serves both splits.
  const first = new Float64Array(usable.length);
  const second = new Float64Array(usable.length);
  for (let split = 0, mirror = splits - 1; split < mirror; split++, mirror--) {
    score(masks[split], first);
    score(masks[mirror], second);
    judge(split, first, second);
    judge(mirror, second, first);
  }

  const slope = covariance(inSample, outOfSample) / variance(inSample);
  const shareOfSplits = (total: number): number => Math.min(1, total / splits);
  return {
    pbo: shareOfSplits(totals.overfit),
    probabilityOfLoss: shareOfSplits(totals.losses),
    winnerChangeRate: shareOfSplits(totals.changes),
    degradation: { slope: finiteOrNull(slope), intercept: finiteOrNull(mean(outOfSample) - slope * mean(inSample)) },
    logits,
    inSample,
    outOfSample,
    splits,
    trials: usable.length,
    excluded,
  };
}

function usableTrials(
  trials: readonly Numbers[],
  blocks: number,
  metric: Metric,
): { usable: Float64Array[]; excluded: number[] } {
  const rows = trials[0]?.length ?? 0;
  const needed = metric === 'sharpe' ? Math.max(6, 2 * blocks) : blocks;
  if (rows < needed) {
    throw new AfmlError('not-enough-data', `PBO with ${blocks} blocks needs ${needed} returns a trial, not ${rows}.`, {
      remedy: 'Give one array for each trial, not for each period; or use fewer blocks or more data.',
    });
  }
  const usable: Float64Array[] = [];
  const excluded: number[] = [];
  trials.forEach((trial, position) => {
    const name = `trials[${position}]`;
    checkLengths(rows, { [name]: trial });
    const returns = returnsFrom(trial, name, 0);
    if (metric === 'sharpe' && Number.isNaN(meanOverDeviation(returns))) excluded.push(position);
    else usable.push(returns);
  });
  if (usable.length >= 2) return { usable, excluded };
  throw new AfmlError('not-enough-data', `PBO needs two trials whose returns vary, and has ${usable.length}.`, {
    remedy: 'Give the returns of every configuration that was tried.',
  });
}

/** Every bit mask that picks half of the blocks, ascending. */
function halves(blocks: number): number[] {
  const masks: number[] = [];
  // Gosper's step gives the next larger integer with as many bits set.
  for (let mask = (1 << (blocks / 2)) - 1; mask < 1 << blocks;) {
    masks.push(mask);
    const lowest = mask & -mask;
    const carried = mask + lowest;
    mask = carried | (((mask ^ carried) >> 2) / lowest);
  }
  return masks;
}

function positionsOfBest(scores: Float64Array): number[] {
  let best = scores[0];
  let positions = [0];
  for (let i = 1; i < scores.length; i++) {
    if (scores[i] < best) continue;
    if (scores[i] === best) positions.push(i);
    else positions = [i];
    best = scores[i];
  }
  return positions;
}

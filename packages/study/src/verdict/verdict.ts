import { finiteOrNull } from '@afml/core';
import { deflatedSharpeRatio, sharpeOverPaths, sharpeRatio } from '@afml/backtest';
import type { Outcome } from '../trials/search.js';

export type Verdict = 'edge' | 'no-edge' | 'inconclusive';

/** Fewer events out of sample than this settle nothing. */
export const LEAST_EVENTS = 100;
const CONFIDENCE = 0.95;

/** One of the three conditions of an edge. `value` is null when the returns cannot support it, which fails it. */
export interface Check {
  name: 'deflated-sharpe' | 'beyond-exposure' | 'paths';
  passed: boolean;
  value: number | null;
  threshold: number;
  /** In plain words. */
  reason: string;
}

/** The trial with the best walk-forward Sharpe ratio among those with enough events, or else the one with the most. */
export function bestTrial(outcomes: readonly Outcome[]): number {
  const hasEnough = outcomes.some(({ events }) => events >= LEAST_EVENTS);
  const scores = outcomes.map(({ events, returns }) => {
    if (!hasEnough) return events;
    return events < LEAST_EVENTS ? -Infinity : (finiteOrNull(sharpeRatio(returns)) ?? -Number.MAX_VALUE);
  });
  return scores.reduce((best, score, index) => (score > scores[best] ? index : best), 0);
}

export const verdictDsr = (returns: Float64Array, trials: number): number | null =>
  finiteOrNull(deflatedSharpeRatio(returns, { trials, variance: 'no-skill' }));

/** Rounded down, so that a near miss never prints as the threshold. */
const shown = (probability: number | null): string =>
  probability === null ? 'undefined, with so few trades' : (Math.floor(1000 * probability) / 1000).toFixed(3);

function deflationCheck(name: Check['name'], value: number | null, passes: string, fails: string): Check {
  const passed = value !== null && value >= CONFIDENCE;
  return {
    name,
    passed,
    value,
    threshold: CONFIDENCE,
    reason: `${passed ? passes : fails} (DSR ${shown(value)}; ${CONFIDENCE} is needed).`,
  };
}

/** The two conditions on the walk-forward returns, given the effective number of trials. */
export function walkForwardChecks({ returns, hedgedReturns }: Outcome, trials: number): Check[] {
  const luck = trials === 1 ? 'luck' : `the best of ${trials} trials with no skill`;
  return [
    deflationCheck(
      'deflated-sharpe',
      verdictDsr(returns, trials),
      `After costs, the walk-forward returns beat ${luck}`,
      `After costs, the walk-forward returns cannot be told from ${luck}`,
    ),
    deflationCheck(
      'beyond-exposure',
      verdictDsr(hedgedReturns, trials),
      'The timing shows skill beyond the average exposure to the market',
      'The timing shows no skill beyond the average exposure to the market',
    ),
  ];
}

export function pathsCheck(paths: readonly Float64Array[]): Check {
  const { median, sharpes } = sharpeOverPaths(paths);
  const gaining = `${sharpes.filter((sharpe) => sharpe > 0).length} of the ${sharpes.length} CPCV paths gain`;
  return {
    name: 'paths',
    passed: median > 0,
    value: median,
    threshold: 0,
    reason: `${gaining}, so the median Sharpe ratio is ${median > 0 ? '' : 'not '}positive.`,
  };
}

import { AfmlError, parseOptions, type Numbers } from '@afml/core';
import { z } from 'zod';
import { meshSchema, simulationShape, tradingRuleMesh, type MeshOptions, type RuleMesh } from './mesh.js';
import { fitOrnsteinUhlenbeck, type OrnsteinUhlenbeckFit } from './ornstein-uhlenbeck.js';

/** A simulated Sharpe ratio near 0 has an error of 1/√paths, and the best of a mesh must clear this many. */
const STANDARD_ERRORS = 4;

export interface TradingRule {
  readonly profitTake: number;
  readonly stopLoss: number;
  /** Of one trade's exit value, before costs. */
  readonly sharpe: number;
  readonly mean: number;
  readonly meanSteps: number;
}

export interface OptimalRule {
  /** Null when no rule is optimal; the statement says why. */
  readonly best: TradingRule | null;
  readonly statement: string;
  readonly mesh: RuleMesh;
}

export interface FittedOptimalRule extends OptimalRule {
  readonly fit: OrnsteinUhlenbeckFit;
  readonly entry: number;
  readonly side: 'long' | 'short';
}

const fittedSchema = z.strictObject({
  /** Default: the last price. */
  entry: z.number().optional(),
  /** Default: towards the fitted mean. */
  side: z.enum(['long', 'short']).optional(),
  ...simulationShape,
});

const figure = (value: number): number => Number(value.toPrecision(3));

/** The best rule of {@link tradingRuleMesh}, or the statement that there is none: a random walk has no optimal rule. */
export function optimalTradingRule(options: MeshOptions): OptimalRule {
  const { halfLife } = parseOptions(meshSchema, options, 'optimalTradingRule');
  const mesh = tradingRuleMesh(options);
  if (halfLife === Infinity) {
    const statement = 'No rule is optimal: on a random walk, every profit-take and stop-loss expects to make nothing.';
    return { best: null, statement, mesh };
  }
  const best = bestRule(mesh);
  if (!(best.sharpe > STANDARD_ERRORS / Math.sqrt(mesh.paths))) {
    const statement =
      `No rule is optimal: the best Sharpe ratio, ${figure(best.sharpe)} a trade, is no more than a random walk ` +
      `shows over ${mesh.paths} paths.`;
    return { best: null, statement, mesh };
  }
  const statement =
    `The best rule takes profit at ${figure(best.profitTake)} and stops at ${figure(best.stopLoss)} from the entry, ` +
    `for a Sharpe ratio of ${figure(best.sharpe)} a trade before costs.`;
  return { best, statement, mesh };
}

/**
 * Fits the process to prices and finds the best exit from a position entered at `entry`. When the prices cannot be told
 * from a random walk, no rule is named and the mesh is a random walk's: the fitted half-life would be noise.
 */
export function optimalTradingRuleForPrices(
  prices: Numbers,
  options: z.input<typeof fittedSchema> = {},
): FittedOptimalRule {
  const parsed = parseOptions(fittedSchema, options, 'optimalTradingRuleForPrices');
  const fit = fitOrnsteinUhlenbeck(prices);
  const { entry = prices[prices.length - 1], side: chosenSide, ...simulation } = parsed;
  const gap = fit.randomWalk || fit.mean === null ? 0 : fit.mean - entry;
  const side = chosenSide ?? (gap < 0 ? 'short' : 'long');
  const process = { ...simulation, sigma: fit.sigma, forecast: side === 'long' ? gap : -gap };

  if (fit.randomWalk) {
    const { statistic, criticalValue } = fit.unitRoot;
    const statement =
      'No rule is optimal: these prices cannot be told from a random walk ' +
      `(Dickey–Fuller ${figure(statistic)}, where mean reversion needs less than ${figure(criticalValue)}).`;
    return { best: null, statement, mesh: tradingRuleMesh({ ...process, halfLife: Infinity }), fit, entry, side };
  }
  if (fit.halfLife === null) {
    throw new AfmlError('bad-input', `These values revert within one step (φ = ${figure(fit.phi)})`, {
      remedy: 'Give prices rather than returns, or sample them more often',
    });
  }
  return { ...optimalTradingRule({ ...process, halfLife: fit.halfLife }), fit, entry, side };
}

function bestRule({ profitTakes, stopLosses, sharpe, mean, meanSteps }: RuleMesh): TradingRule {
  const rules = profitTakes.flatMap((profitTake, row) =>
    stopLosses.map((stopLoss, column) => ({
      profitTake,
      stopLoss,
      sharpe: sharpe[row][column],
      mean: mean[row][column],
      meanSteps: meanSteps[row][column],
    })),
  );
  return rules.reduce((best, rule) => (rule.sharpe > best.sharpe ? rule : best));
}

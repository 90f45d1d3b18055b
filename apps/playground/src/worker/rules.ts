import {
  type BinaryStrategy,
  type FailureCurve,
  failureCurves,
  type MeshOptions,
  type OptimalRule,
  optimalTradingRule,
  optimalTradingRuleForPrices,
  type StrategyRisk,
  strategyRisk,
} from '@afml/backtest';
import type { CallContext } from '../engine/protocol.js';
import { barsPicture, type StageRequest } from './stages.js';

/** With a study, the process is fitted to its bars' closes; otherwise it is the one that is given. */
export async function tradingRule(
  { process, study }: { process: MeshOptions; study?: StageRequest },
  context: CallContext,
): Promise<OptimalRule> {
  const closes = study && (await barsPicture(study, context)).bars.close;
  context.report({ stage: 'Simulating paths' });
  const { maxSteps, paths } = process;
  return closes ? optimalTradingRuleForPrices(closes, { maxSteps, paths }) : optimalTradingRule(process);
}

export function risk(strategy: BinaryStrategy): StrategyRisk & { curves: FailureCurve[] } {
  return { ...strategyRisk(strategy), curves: failureCurves(strategy) };
}

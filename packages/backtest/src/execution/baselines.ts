import type { Numbers } from '@afml/core';
import { warmUp } from '../series.js';
import { performance, type Performance } from '../statistics/performance.js';
import { backtest, type BacktestInput } from './backtest.js';

export interface Baselines {
  readonly strategy: Performance;
  /** Present when `primary` was given. */
  readonly primary?: Performance;
  readonly buyAndHold: Performance;
}

/**
 * A strategy beside what it has to beat: its primary model traded alone (`primary`, one position a bar) and
 * buy-and-hold. All three start at the strategy's first decision, and get the same fills and costs.
 */
export function compareWithBaselines({ primary, ...input }: BacktestInput & { readonly primary?: Numbers }): Baselines {
  const start = warmUp(input.positions);
  const summarise = (positions: Numbers): Performance => {
    const result = backtest({ ...input, positions: new Float64Array(positions).fill(NaN, 0, start) });
    return performance({ ...result, returns: result.returns.fill(NaN, 0, start) });
  };
  return {
    strategy: summarise(input.positions),
    ...(primary && { primary: summarise(primary) }),
    buyAndHold: summarise(new Float64Array(input.positions.length).fill(1)),
  };
}

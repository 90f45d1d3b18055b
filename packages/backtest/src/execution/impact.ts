import type { Bars } from '@afml/core';
import { ewmState, ewmUpdate } from '@afml/core/stats';

const SPAN = 100;

/**
 * For each bar, volatility / √(traded value): an order worth Q moves the price by Y·√Q times this. Both grow with the
 * root of the horizon, so a bar's figures give the same answer as the law's usual daily ones. They are trailing
 * averages up to the decision. Undefined when the bars report no volume.
 */
export function impactPerRootValue({ close, value, volume }: Bars): Float64Array | undefined {
  const traded = value ?? volume?.map((size, i) => size * close[i]);
  if (!traded) return undefined;
  const squaredReturns = ewmState({ span: SPAN });
  const tradedValues = ewmState({ span: SPAN });
  const impact = new Float64Array(close.length).fill(NaN);
  for (let i = 1; i < close.length; i++) {
    ewmUpdate(squaredReturns, (close[i] / close[i - 1] - 1) ** 2);
    // Files write 0 where volume is unknown, and a long run of it must not make every trade impossible.
    if (traded[i] > 0) ewmUpdate(tradedValues, traded[i]);
    impact[i] = Math.sqrt(squaredReturns.mean / tradedValues.mean);
  }

  // Trades before the first estimate are charged at that estimate rather than nothing.
  const first = impact.findIndex(Number.isFinite);
  return first < 0 ? undefined : impact.fill(impact[first], 0, first);
}

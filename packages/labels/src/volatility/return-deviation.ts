import { type EwmState, ewmState, ewmUpdate, ewmVariance } from '@afml/core/stats';
import { z } from 'zod';

/** The options of a weighted deviation, where `unit` is what one observation covers. */
export const deviationOptions = (
  unit: string,
): { span: z.ZodDefault<z.ZodNumber>; minPeriods: z.ZodDefault<z.ZodInt> } => ({
  span: z.number().gt(1).default(100).describe(`The span of the exponential weights, in ${unit}`),
  minPeriods: z.int().min(2).default(2).describe('Returns to see before giving a value'),
});

/** The exponentially weighted deviation of the simple returns between the prices that it is given. */
export interface ReturnDeviation {
  lastPrice: number;
  returns: EwmState;
}

export const returnDeviation = (span: number): ReturnDeviation => ({ lastPrice: NaN, returns: ewmState({ span }) });

/** Takes the next price and gives the deviation so far. */
export function addPrice(state: ReturnDeviation, price: number, minPeriods: number): number {
  if (!Number.isNaN(state.lastPrice)) ewmUpdate(state.returns, price / state.lastPrice - 1);
  state.lastPrice = price;
  return state.returns.count < minPeriods ? NaN : Math.sqrt(ewmVariance(state.returns));
}

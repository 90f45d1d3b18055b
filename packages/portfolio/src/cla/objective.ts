import { AfmlError, type Assets } from '@afml/core';
import { z } from 'zod';

export const objectiveOptions = {
  objective: z
    .enum(['min-variance', 'max-sharpe'])
    .default('min-variance')
    .describe('Which efficient portfolio to hold.'),
  riskFreeRate: z.number().default(0).describe('Per period, for "max-sharpe".'),
};

/** Means less the risk-free rate, if the objective needs them. */
export function excessReturns(
  { mean }: Assets,
  { objective, riskFreeRate }: z.output<z.ZodObject<typeof objectiveOptions>>,
): Float64Array | undefined {
  if (objective === 'min-variance') {
    if (riskFreeRate === 0) return undefined;
    throw new AfmlError('bad-option', 'The minimum-variance portfolio does not depend on it', {
      option: 'riskFreeRate',
      remedy: "Set objective: 'max-sharpe', or leave it out",
    });
  }
  if (mean) return mean.map((value) => value - riskFreeRate);
  throw missingMeans('The maximum Sharpe ratio');
}

export function missingMeans(what: string): AfmlError {
  return new AfmlError('bad-input', `${what} needs expected returns`, {
    remedy: 'Fit on returns, or on { covariance, mean }',
  });
}

export function noPositiveExcess(): AfmlError {
  return new AfmlError('not-enough-data', 'No allowed portfolio is expected to beat the risk-free rate', {
    option: 'objective',
    remedy: "Use 'min-variance', or check that riskFreeRate is per period",
  });
}

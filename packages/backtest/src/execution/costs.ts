import { parseOptions, type Bars, type Ticks } from '@afml/core';
import { z } from 'zod';
import { DEFAULT_FEE_BPS, tradesLikeCrypto } from './fee.js';
import { estimateSpread, type SpreadEstimate } from './spread.js';

const DEFAULT_BORROW_RATE = 0.005;
const SLIPPAGE_PER_SPREAD = 0.25;

const amount = (description: string): z.ZodOptional<z.ZodNumber> => z.number().min(0).optional().describe(description);

/** Trading costs. What is left out gets a default that is not zero; `bps` replaces everything with one figure. */
export const costsSchema = z
  .strictObject({
    bps: amount('One all-in cost, in basis points of each amount traded. It replaces every other cost'),
    feeBps: amount(
      `Commission, in basis points of each amount traded (default ${DEFAULT_FEE_BPS.listed}, or ${DEFAULT_FEE_BPS.crypto} for crypto)`,
    ),
    spreadBps: amount('The full bid-ask spread in basis points; each trade pays half (default: from the data)'),
    slippageBps: amount('Further loss on each trade, in basis points (default: a quarter of the spread)'),
    impact: amount('Y in the impact law Y·volatility·√(order / traded value); needs capital and volume (default 1)'),
    contractSize: z
      .number()
      .positive()
      .optional()
      .describe('Units of the price in one unit of volume, for impact: 50 for E-mini futures (default 1)'),
    borrowRate: amount(`The yearly cost of a short position, as a fraction of it (default ${DEFAULT_BORROW_RATE})`),
  })
  .refine(({ bps, ...others }) => bps === undefined || Object.values(others).every((value) => value === undefined), {
    path: ['bps'],
    error: 'bps replaces every other cost, so give either bps alone or the separate costs',
  });

export type Costs = z.infer<typeof costsSchema>;

export interface ResolvedCosts {
  /** Every default written out (but for `impact`, which depends on the capital), ready for `backtest` or a study file. */
  readonly costs: Costs;
  /** What one trade pays before impact, in basis points of the amount traded. */
  readonly oneWayBps: number;
  /** Present when the spread came from the data. */
  readonly spread?: SpreadEstimate;
  /** One line, for printing. */
  readonly description: string;
}

/**
 * Fills in the default costs, estimating the spread from `data` if none is given. Do this once, on the cleaned ticks if
 * there are any, and pass the result's `costs` to every backtest.
 */
export function resolveCosts(data: Ticks | Bars, costs: Costs = {}): ResolvedCosts {
  const given = parseOptions(costsSchema, costs, 'costs');
  if (given.bps !== undefined) {
    return { costs: given, oneWayBps: given.bps, description: `${basisPoints(given.bps)} a trade, all in` };
  }
  const spread = given.spreadBps === undefined ? estimateSpread(data) : undefined;
  const isCrypto = given.feeBps === undefined && tradesLikeCrypto(data);
  const {
    feeBps = DEFAULT_FEE_BPS[isCrypto ? 'crypto' : 'listed'],
    spreadBps = (spread as SpreadEstimate).bps,
    slippageBps = SLIPPAGE_PER_SPREAD * spreadBps,
    borrowRate = DEFAULT_BORROW_RATE,
  } = given;
  const oneWayBps = feeBps + spreadBps / 2 + slippageBps;
  return {
    costs: { ...given, feeBps, spreadBps, slippageBps, borrowRate },
    oneWayBps,
    ...(spread && { spread }),
    description:
      `${basisPoints(oneWayBps)} a trade: fee ${basisPoints(feeBps)}${isCrypto ? ' (it trades like crypto)' : ''}, ` +
      `half of a ${basisPoints(spreadBps)} spread (${spread?.description ?? 'as given'}), ` +
      `slippage ${basisPoints(slippageBps)}; shorts pay ${threeDigits(100 * borrowRate)}% a year`,
  };
}

const threeDigits = (value: number): number => Number(value.toPrecision(3));
const basisPoints = (value: number): string => `${threeDigits(value)} bp`;

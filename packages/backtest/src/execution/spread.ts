import { AfmlError, type Bars, type Ticks } from '@afml/core';
import { mean, rollSpread, rollSpreadFromCovariance, spreadFromVolatility, standardDeviation } from '@afml/core/stats';
import { tradingDays } from '../calendar.js';
import { checkOneInstrument, checkPrices } from '../series.js';

const METHODS = {
  quoted: 'the mean quoted spread',
  'side-changes': 'the mean price step when the aggressor changes side',
  reversals: 'the mean price step when ticks change direction',
  roll: "Roll's estimate from the bounce between prices",
  volatility: 'a fiftieth of the daily volatility, as these prices show no spread',
} as const;

export interface SpreadEstimate {
  /** The full spread, bid to ask, in basis points of the price. */
  readonly bps: number;
  readonly method: keyof typeof METHODS;
  /** The method in words, for printing. */
  readonly description: string;
}

/** Daily index and ETF returns revert a little for other reasons, with t down to about −3.5. */
const BOUNCE_T = -5;

/** Fewer price steps than this do not measure a spread. */
const MIN_STEPS = 30;

/**
 * The relative bid-ask spread of one instrument, by the best method that the data allows.
 *
 * - Quotes (a `spread` column): their mean.
 * - Ticks, which should be cleaned first: the price step when the aggressor changes side or, with no sides, when the
 *   price reverses. Roll's estimate replaces the latter where it is larger; alone it is too low, as sides persist.
 * - Bars: Roll's estimate where the closes plainly bounce, and otherwise a fiftieth of the daily volatility. On liquid
 *   daily bars the spread is lost in the noise, and Roll's and the high-low estimators report 50 bp and more.
 */
export function estimateSpread(data: Ticks | Bars): SpreadEstimate {
  const isTicks = 'price' in data;
  const prices = isTicks ? data.price : data.close;
  checkOneInstrument(data, isTicks ? 'ticks' : 'bars');
  checkPrices(prices, isTicks ? 'price' : 'close');
  if (prices.length === 0) {
    throw new AfmlError('not-enough-data', 'A spread cannot be estimated from no prices.', {
      remedy: 'Give some ticks or bars, or set spreadBps in the costs.',
    });
  }

  const quoted = data.spread ? quotedSpread(data.spread, prices) : NaN;
  if (quoted > 0) return estimate('quoted', quoted);

  const logPrices = new Float64Array(prices.length);
  // Most trades are at the price before.
  for (let i = 0; i < prices.length; i++)
    logPrices[i] = i > 0 && prices[i] === prices[i - 1] ? logPrices[i - 1] : Math.log(prices[i]);
  const measured = isTicks ? fromTicks(logPrices, data.side) : fromBounce(logPrices);
  return measured ?? estimate('volatility', spreadFromVolatility(dailyVolatility(logPrices, data.time)));
}

function estimate(method: SpreadEstimate['method'], relative: number): SpreadEstimate {
  return { bps: 1e4 * relative, method, description: METHODS[method] };
}

/** Crossed and missing quotes are left out: nobody could have traded on them. */
function quotedSpread(spread: Float64Array, prices: Float64Array): number {
  let total = 0;
  let count = 0;
  for (let i = 0; i < prices.length; i++) {
    if (!(spread[i] >= 0)) continue;
    total += spread[i] / prices[i];
    count++;
  }
  return total / count;
}

function fromTicks(logPrices: Float64Array, sides: Int8Array | undefined): SpreadEstimate | undefined {
  const crossing = sides ? stepOnSideChange(logPrices, sides) : NaN;
  if (crossing > 0) return estimate('side-changes', crossing);
  const reversal = stepOnReversal(logPrices);
  if (!(reversal > 0)) return undefined;
  const roll = rollSpread(logPrices);
  return roll > reversal ? estimate('roll', roll) : estimate('reversals', reversal);
}

function stepOnSideChange(logPrices: Float64Array, sides: Int8Array): number {
  let total = 0;
  let count = 0;
  for (let i = 1; i < logPrices.length; i++) {
    if (sides[i] * sides[i - 1] >= 0) continue;
    total += sides[i] * (logPrices[i] - logPrices[i - 1]);
    count++;
  }
  return count < MIN_STEPS ? NaN : total / count;
}

function stepOnReversal(logPrices: Float64Array): number {
  let total = 0;
  let count = 0;
  let lastStep = 0;
  for (let i = 1; i < logPrices.length; i++) {
    const step = logPrices[i] - logPrices[i - 1];
    if (step === 0) continue;
    if (step * lastStep < 0) {
      total += Math.abs(step);
      count++;
    }
    lastStep = step;
  }
  return count < MIN_STEPS ? NaN : total / count;
}

/** A bounce shows at the first lag only, so the second is subtracted: slow mean reversion is not a spread. */
function fromBounce(logPrices: Float64Array): SpreadEstimate | undefined {
  if (logPrices.length < MIN_STEPS) return undefined;
  const step = (i: number): number => logPrices[i] - logPrices[i - 1];
  const products = new Float64Array(logPrices.length - 3);
  for (let i = 0; i < products.length; i++) products[i] = step(i + 3) * (step(i + 2) - step(i + 1));
  const covariance = mean(products);
  const t = (covariance / standardDeviation(products)) * Math.sqrt(products.length);
  if (!(t < BOUNCE_T)) return undefined;
  // Where the second lag is positive, the first alone is the smaller and the better measure.
  const spread = Math.min(rollSpreadFromCovariance(covariance), rollSpread(logPrices));
  return spread > 0 ? estimate('roll', spread) : undefined;
}

function dailyVolatility(logPrices: Float64Array, times: Float64Array): number {
  let squares = 0;
  for (let i = 1; i < logPrices.length; i++) squares += (logPrices[i] - logPrices[i - 1]) ** 2;
  return Math.sqrt(squares / tradingDays(times));
}

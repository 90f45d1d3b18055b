import { covariance } from './moments.js';

/** Roll's full spread, 2·√(−c), from the serial covariance c of price changes (§19.3.2); 0 when c is not negative. */
export function rollSpreadFromCovariance(serialCovariance: number): number {
  return 2 * Math.sqrt(Math.max(0, -serialCovariance));
}

/** Roll's full spread over a whole series, in its units: log prices give a relative spread. NaN under four prices. */
export function rollSpread(prices: ArrayLike<number>): number {
  const changes = new Float64Array(Math.max(0, prices.length - 1));
  for (let i = 0; i < changes.length; i++) changes[i] = prices[i + 1] - prices[i];
  return rollSpreadFromCovariance(covariance(changes.subarray(1), changes.subarray(0, -1)));
}

/**
 * Corwin and Schultz's relative spread (§19.3.4), floored at 0. `beta` is the sum of two consecutive bars' squared
 * log ranges (or an average of such sums), and `gamma` the squared log range of the two bars taken together.
 * The floor turns volatility into spread, so on liquid daily bars its average is many times too large.
 */
export function corwinSchultzSpread(beta: number, gamma: number): number {
  const scale = 3 - 2 * Math.SQRT2;
  const alpha = ((Math.SQRT2 - 1) * Math.sqrt(beta)) / scale - Math.sqrt(gamma / scale);
  return 2 * Math.tanh(Math.max(0, alpha) / 2);
}

/**
 * A relative spread for data too coarse to measure one. Market makers break even when the spread is about the
 * volatility between two trades, which at 2,500 price-moving trades a day is a fiftieth of the daily volatility:
 * 2 bp for an index that moves 1% a day, 6 bp for a stock that moves 3%. It is too low for a thinly traded instrument.
 */
export function spreadFromVolatility(dailyVolatility: number): number {
  return dailyVolatility / 50;
}

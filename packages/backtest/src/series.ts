import { AfmlError, type Numbers, priceLevel } from '@afml/core';

/** A shorter record may be a run of good years. */
const FEWEST_TO_TELL_PRICES = 30;

/** Throws unless every value from position `from` on is finite. */
export function checkFinite(values: Numbers, name: string, from = 0): void {
  for (let i = from; i < values.length; i++) {
    if (Number.isFinite(values[i])) continue;
    throw new AfmlError('bad-input', `${name}[${i}] is ${String(values[i])}, not a finite number.`, {
      remedy: 'Fix or remove that row. A period with no position has a position and a return of 0.',
      value: values[i],
    });
  }
}

/** Throws unless each of the named series that is present has `length` values. */
export function checkLengths(length: number, series: Record<string, Numbers | undefined>): void {
  for (const [name, values] of Object.entries(series)) {
    if (values === undefined || values.length === length) continue;
    throw new AfmlError('bad-input', `${name} has ${values.length} values where ${length} are needed.`, {
      remedy: 'Give every series one value for each period.',
    });
  }
}

/** Throws unless the times are finite and never decrease. */
export function checkTimes(times: Numbers): void {
  checkFinite(times, 'time');
  for (let i = 1; i < times.length; i++) {
    if (times[i] >= times[i - 1]) continue;
    throw new AfmlError('bad-input', `time[${i}] is earlier than the time before it.`, {
      remedy: 'Sort the rows by time, and give one instrument at a time.',
      value: times[i],
    });
  }
}

/** Throws unless every price is positive and finite, as returns need. */
export function checkPrices(prices: Numbers, name: string): void {
  for (let i = 0; i < prices.length; i++) {
    if (prices[i] > 0 && prices[i] < Infinity) continue;
    throw new AfmlError('bad-input', `${name}[${i}] is ${prices[i]}, but returns need positive prices.`, {
      remedy: 'Remove the row if it is a bad print. Roll futures by ratio, or turn a spread into a value series first.',
      value: prices[i],
    });
  }
}

/** Throws if a table of ticks or bars mixes instruments. */
export function checkOneInstrument({ instrument }: { readonly instrument?: Int32Array }, name: string): void {
  if (!instrument?.some((code) => code !== instrument[0])) return;
  throw new AfmlError('bad-input', `The ${name} hold several instruments.`, {
    remedy: 'Use splitByInstrument, and pass one instrument at a time.',
  });
}

/** The number of leading NaN, which are a series' warm-up. */
export function warmUp(values: Numbers): number {
  let count = 0;
  while (count < values.length && Number.isNaN(values[count])) count++;
  return count;
}

/** The values from position `from` on, checked to be finite. Copies only what is not yet a Float64Array. */
export function finiteFrom(values: Numbers, name: string, from = warmUp(values)): Float64Array {
  checkFinite(values, name, from);
  return (values instanceof Float64Array ? values : new Float64Array(values)).subarray(from);
}

/** {@link finiteFrom} for returns. It refuses prices, equity and 1 + return, which would score as a sure thing. */
export function returnsFrom(values: Numbers, name: string, from?: number): Float64Array {
  const returns = finiteFrom(values, name, from);
  const level = returns.length < FEWEST_TO_TELL_PRICES ? 0 : priceLevel(returns);
  if (level <= 0.1) return returns;
  const problem = `${name} looks like prices or equity, not returns: all positive, around ${level.toPrecision(3)}.`;
  throw new AfmlError('bad-input', problem, { remedy: 'Give returns as fractions: value / previous − 1.' });
}

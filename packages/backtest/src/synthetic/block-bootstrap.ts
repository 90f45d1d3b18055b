import { AfmlError, parseOptions, Random, seedSchema, takeRows, takeTable, type Bars, type Numbers } from '@afml/core';
import { z } from 'zod';
import { checkOneInstrument, checkPrices, finiteFrom } from '../series.js';

const optionsSchema = z.strictObject({
  /** The mean length of a block. Default: the cube root of the series' length. 1 destroys all serial dependence. */
  blockLength: z.number().min(1).optional(),
  seed: seedSchema,
});

export type BootstrapOptions = z.input<typeof optionsSchema>;

/**
 * Rows for one stationary bootstrap (Politis and Romano, 1994): blocks of random length that start anywhere and wrap
 * round the end, so every row is equally likely. Apply the same rows to several series to keep their correlation.
 */
export function blockBootstrapRows(length: number, options: BootstrapOptions = {}): Int32Array {
  const { blockLength = Math.cbrt(length), seed } = parseOptions(optionsSchema, options, 'blockBootstrap');
  if (!(Number.isInteger(length) && length >= 2)) {
    throw new AfmlError('not-enough-data', `A bootstrap needs at least two returns, not ${length}`, {
      remedy: 'Give a longer series',
    });
  }
  const random = new Random(seed);
  const rows = new Int32Array(length);
  for (let i = 0; i < length; i++) {
    rows[i] = i === 0 || random.float() * blockLength < 1 ? random.int(length) : (rows[i - 1] + 1) % length;
  }
  return rows;
}

/** Another history of the same returns, by {@link blockBootstrapRows}. Leading NaN stay where they are. */
export function blockBootstrap(returns: Numbers, options?: BootstrapOptions): Float64Array {
  const values = finiteFrom(returns, 'returns');
  const resampled = new Float64Array(returns.length).fill(NaN);
  resampled.set(takeRows(values, blockBootstrapRows(values.length, options)), returns.length - values.length);
  return resampled;
}

/** How each column scales with the price level. */
const PRICE_POWERS = {
  open: 1,
  high: 1,
  low: 1,
  close: 1,
  vwap: 1,
  spread: 1,
  value: 1,
  signedRootValue: 0.5,
} as const;

/**
 * Another history of one instrument's bars, on the same clock and from the same first bar. Whole bars are drawn, then
 * rescaled so that each keeps its return on the close before it. Trends and volatility clusters shorter than a block
 * survive, and so does the mean return: it is an alternative history, not a market with no edge.
 */
export function bootstrapBars(bars: Bars, options?: BootstrapOptions): Bars {
  checkOneInstrument(bars, 'bars');
  checkPrices(bars.close, 'close');
  const drawn = blockBootstrapRows(Math.max(0, bars.close.length - 1), options);
  const rows = new Int32Array(bars.close.length);
  const scale = new Float64Array(rows.length).fill(1);
  for (let i = 1; i < rows.length; i++) {
    rows[i] = drawn[i - 1] + 1;
    scale[i] = (scale[i - 1] * bars.close[rows[i - 1]]) / bars.close[rows[i] - 1];
  }
  const resampled = { ...takeTable(bars, rows), time: bars.time.slice() };
  for (const [name, power] of Object.entries(PRICE_POWERS)) {
    const column = resampled[name as keyof typeof PRICE_POWERS];
    if (column) for (let i = 0; i < column.length; i++) column[i] *= scale[i] ** power;
  }
  return resampled;
}

import { BAR_COLUMNS, type BarColumn, type Bars } from '../columns/market.js';
import type { SidedTicks } from './definition.js';

/** Bars made from ticks have every column. `spread` is there when the ticks have one. */
export type SampledBars = Bars & Required<Pick<Bars, Exclude<BarColumn, 'spread'>>>;

/** The running sums of a bar. Until it closes, `spread` is the sum over the `quotes` trades that had one. */
export type OpenBar = Record<BarColumn | 'quotes', number>;

/** How far a size may be from a whole number of lots: 0.07 / 0.01 is not exactly 7. */
const LOT_TOLERANCE = 1e-7;

export function emptyBar(): OpenBar {
  return {
    time: NaN,
    open: NaN,
    high: -Infinity,
    low: Infinity,
    close: NaN,
    volume: 0,
    value: 0,
    vwap: NaN,
    ticks: 0,
    buyVolume: 0,
    sellVolume: 0,
    buyTicks: 0,
    signedRootValue: 0,
    roundTicks: 0,
    spread: 0,
    quotes: 0,
  };
}

/** Adds one or more trades. Every sum runs trade by trade, so that chunking cannot change its rounding. */
export function addTrades(bar: OpenBar, ticks: SidedTicks, from: number, to: number, roundLot: number): void {
  const { price: prices, size: sizes, side: sides } = ticks;
  const lotsPerUnit = 1 / roundLot;
  let { high, low, volume, value, buyVolume, sellVolume, signedRootValue } = bar;
  let buyTicks = 0;
  let roundTicks = 0;
  for (let row = from; row < to; row++) {
    const price = prices[row];
    const size = sizes[row];
    const side = sides[row];
    const buy = (side + 1) >> 1;
    const lots = size * lotsPerUnit;
    if (price > high) high = price;
    if (price < low) low = price;
    volume += size;
    value += price * size;
    buyVolume += buy * size;
    sellVolume += (buy - side) * size;
    signedRootValue += side * Math.sqrt(Math.abs(price * size));
    buyTicks = (buyTicks + buy) | 0;
    roundTicks = (roundTicks + (+(Math.abs(lots - Math.floor(lots + 0.5)) < LOT_TOLERANCE) & +(lots > 0.5))) | 0;
  }
  if (bar.ticks === 0) bar.open = prices[from];
  bar.time = ticks.time[to - 1];
  bar.high = high;
  bar.low = low;
  bar.close = prices[to - 1];
  bar.volume = volume;
  bar.value = value;
  bar.ticks += to - from;
  bar.buyVolume = buyVolume;
  bar.sellVolume = sellVolume;
  bar.buyTicks += buyTicks;
  bar.signedRootValue = signedRootValue;
  bar.roundTicks += roundTicks;
}

/** A trade with no quote has a spread of NaN, and is left out of the mean. */
export function addSpreads(bar: OpenBar, spread: Float64Array, from: number, to: number): void {
  for (let row = from; row < to; row++) {
    if (!Number.isFinite(spread[row])) continue;
    bar.spread += spread[row];
    bar.quotes++;
  }
}

/** Turns sums into means, in place. */
export function finishBar(bar: OpenBar): OpenBar {
  bar.vwap = bar.volume > 0 ? bar.value / bar.volume : bar.close;
  bar.spread /= bar.quotes;
  return bar;
}

export function barColumns(bars: readonly OpenBar[], withSpread: boolean): SampledBars {
  const columns: Partial<Record<BarColumn, Float64Array>> = {};
  for (const name of BAR_COLUMNS) {
    if (name === 'spread' && !withSpread) continue;
    const column = (columns[name] = new Float64Array(bars.length));
    for (let row = 0; row < bars.length; row++) column[row] = bars[row][name];
  }
  return columns as SampledBars;
}

import { Sum, SUMS_LENGTH, type TradeBlock } from './trade-block.js';

export interface OpenBar {
  time: number;
  open: number;
  close: number;
  ticks: number;
  buyTicks: number;
  roundTicks: number;
  /** The sum of the spreads of the `quotes` trades that had one. */
  spreads: number;
  quotes: number;
  /** Laid out as {@link Sum} says. */
  sums: Float64Array;
}

const NO_SUMS = new Float64Array(SUMS_LENGTH)
  .fill(-Infinity, Sum.high, Sum.high + 2)
  .fill(Infinity, Sum.low, Sum.low + 2);

export function emptyBar(sums: Float64Array = new Float64Array(SUMS_LENGTH)): OpenBar {
  sums.set(NO_SUMS);
  return { time: NaN, open: NaN, close: NaN, ticks: 0, buyTicks: 0, roundTicks: 0, spreads: 0, quotes: 0, sums };
}

/** Adds one or more rows of the block. */
export function addTrades(bar: OpenBar, block: TradeBlock, from: number, to: number, roundLot: number): void {
  const { time, price } = block.ticks;
  if (bar.ticks === 0) bar.open = price[from];
  bar.time = time[to - 1];
  bar.close = price[to - 1];
  bar.ticks += to - from;
  bar.buyTicks += block.countBuys(from, to);
  block.sums.set(bar.sums);
  bar.roundTicks += block.addTrades(from, to, 1 / roundLot);
  bar.sums.set(block.sums);
}

/** A trade with no quote has a spread of NaN, and is left out of the mean. */
export function addSpreads(bar: OpenBar, spread: Float64Array, from: number, to: number): void {
  for (let row = from; row < to; row++) {
    if (!Number.isFinite(spread[row])) continue;
    bar.spreads += spread[row];
    bar.quotes++;
  }
}

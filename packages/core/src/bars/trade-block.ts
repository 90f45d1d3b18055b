import { tradesKernelBytes } from '#kernel';
import type { Ticks } from '../columns/market.js';
import type { SidedTicks } from './definition.js';

type Layout = Record<
  'ROWS' | 'SUMS' | 'TOTAL' | 'TIME' | 'PRICE' | 'SIZE' | 'VALUE' | 'SIDE' | 'END',
  WebAssembly.Global
>;

/** What assembly/trades.ts exports. Its booleans are 0 and 1. */
type Kernel = {
  valueTrades(rows: number, previousTime: number): number;
  signTrades(rows: number, previousPrice: number, previousSide: number, given: number): number;
  addTrades(from: number, to: number, lotsPerUnit: number): number;
  countBuys(from: number, to: number): number;
};

type FillKernel = { fillTo(enough: number, column: number, from: number, to: number): number };

/** The working memory of all bar streams on a thread. Nothing in it outlives a push. */
export interface TradeBlock extends Kernel {
  readonly ticks: SidedTicks;
  readonly sums: Float64Array;
  inUse: boolean;
}

/** An instrument's latest trade, with the side that the tick rule gave it. */
export interface LatestTrade {
  time: number;
  price: number;
  tickSide: number;
}

/** The positions of the two-lane sums that the kernel keeps for a bar. */
export const Sum = { high: 0, low: 2, volume: 4, value: 6, buyVolume: 8, sellVolume: 10, signedRootValue: 12 } as const;
export const SUMS_LENGTH = 14;

const PAGE_BYTES = 65_536;
/** Below this, a loop is quicker than making views to copy from. */
const SHORT_RUN = 32;
let loaded: TradeBlock | undefined;

function filler({ fillTo, TOTAL, SIZE, VALUE }: FillKernel & Layout, buffer: ArrayBuffer): SidedTicks['fillTo'] {
  const parts = new Float64Array(buffer, TOTAL.value, 4);
  const [size, value] = [SIZE.value, VALUE.value];
  return (enough, total, column, from, to) => {
    parts[0] = total.a;
    parts[1] = total.b;
    parts[2] = total.c;
    parts[3] = total.d;
    const close = fillTo(enough, column === 'size' ? size : value, from, to);
    total.a = parts[0];
    total.b = parts[1];
    total.c = parts[2];
    total.d = parts[3];
    return close;
  };
}

/** Compiles on first use. The module is small enough for a browser to compile synchronously on its main thread. */
export function tradeBlock(): TradeBlock {
  if (loaded) return loaded;
  const instance = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(tradesKernelBytes)));
  const kernel = instance.exports as Kernel & FillKernel & Layout & { memory: WebAssembly.Memory };
  kernel.memory.grow(Math.ceil(kernel.END.value / PAGE_BYTES));
  const { buffer } = kernel.memory;
  const column = (offset: WebAssembly.Global): Float64Array =>
    new Float64Array(buffer, offset.value, kernel.ROWS.value);
  loaded = {
    valueTrades: kernel.valueTrades,
    signTrades: kernel.signTrades,
    addTrades: kernel.addTrades,
    countBuys: kernel.countBuys,
    ticks: {
      time: column(kernel.TIME),
      price: column(kernel.PRICE),
      size: column(kernel.SIZE),
      value: column(kernel.VALUE),
      side: new Int8Array(buffer, kernel.SIDE.value, kernel.ROWS.value),
      fillTo: filler(kernel, buffer),
    },
    sums: new Float64Array(buffer, kernel.SUMS.value, SUMS_LENGTH),
    inUse: false,
  };
  return loaded;
}

/** Copies some rows of one instrument into the block, values and signs them, and says whether all were valid. */
export function loadTrades(block: TradeBlock, latest: LatestTrade, ticks: Ticks, from: number, to: number): boolean {
  const { time, price, size, side } = block.ticks;
  const rows = to - from;
  if (rows < SHORT_RUN) {
    for (let row = 0; row < rows; row++) {
      time[row] = ticks.time[from + row];
      price[row] = ticks.price[from + row];
      size[row] = ticks.size[from + row];
      if (ticks.side) side[row] = ticks.side[from + row];
    }
  } else {
    time.set(ticks.time.subarray(from, to));
    price.set(ticks.price.subarray(from, to));
    size.set(ticks.size.subarray(from, to));
    if (ticks.side) side.set(ticks.side.subarray(from, to));
  }
  const valid = block.valueTrades(rows, latest.time);
  const tickSide = block.signTrades(rows, latest.price, latest.tickSide, ticks.side ? 1 : 0);
  if (!valid || tickSide > 1) return false;
  latest.time = time[rows - 1];
  latest.price = price[rows - 1];
  latest.tickSide = tickSide;
  return true;
}

import { type BarRoom, sliceTable, type Ticks } from '@afml/core';

const CAPACITY = 256;

/**
 * Single trades that cannot have closed a bar yet. A stream costs far less for each tick of a chunk than for a tick
 * alone, and any chunking gives the same bars, so trades wait here until one might close it.
 */
export class HeldTicks {
  private readonly columns: Required<Pick<Ticks, 'time' | 'price' | 'size' | 'side' | 'spread'>> & Ticks;
  /** Reused, because bars that state no room take every trade alone. */
  private readonly first: Ticks;
  private count = 0;
  private hasSpread = false;
  private measure: BarRoom['measure'] = 'ticks';
  private room = 0;

  constructor(instruments: string[] | undefined) {
    const [time, price, size, spread] = Array.from({ length: 4 }, () => new Float64Array(CAPACITY));
    this.columns = { time, price, size, side: new Int8Array(CAPACITY), spread, instruments };
    this.first = { ...sliceTable(this.columns, 0, 1), spread: undefined };
  }

  /** True if the trades can go on waiting. */
  add(time: number, price: number, size: number, side: number, spread: number | undefined): boolean {
    const { columns, measure } = this;
    const row = this.count++;
    columns.time[row] = time;
    columns.price[row] = price;
    columns.size[row] = size;
    columns.side[row] = side;
    columns.spread[row] = spread ?? NaN;
    this.hasSpread ||= spread !== undefined;
    this.room -= measure === 'value' ? price * size : measure === 'size' ? size : 1;
    return this.room > 0 && this.count < CAPACITY;
  }

  /** The waiting trades, if any, valid until the next one is added. */
  take(): Ticks | undefined {
    const { count, hasSpread } = this;
    this.count = 0;
    this.hasSpread = false;
    if (count === 0) return undefined;
    if (count === 1 && !hasSpread) return this.first;
    const ticks = sliceTable(this.columns, 0, count);
    return hasSpread ? ticks : { ...ticks, spread: undefined };
  }

  allow(room: BarRoom | undefined): void {
    this.measure = room?.measure ?? 'ticks';
    this.room = room?.amount ?? 0;
  }
}

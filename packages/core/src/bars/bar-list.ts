import { BAR_COLUMNS, type BarColumn, type Bars } from '../columns/market.js';
import type { OpenBar } from './open-bar.js';
import { Sum } from './trade-block.js';

/** Bars made from ticks have every column. `spread` is there when the ticks have one. */
export type SampledBars = Bars & Required<Pick<Bars, Exclude<BarColumn, 'spread'>>>;

type Columns = Record<BarColumn, Float64Array>;

function mapColumns(column: (name: BarColumn) => Float64Array, withSpread: boolean = true): Columns {
  const columns: Partial<Columns> = {};
  for (const name of BAR_COLUMNS) if (withSpread || name !== 'spread') columns[name] = column(name);
  return columns as Columns;
}

/** Collects bars, and the code of each one's instrument, in columns that grow. */
export class BarList {
  readonly codes: number[] = [];
  private columns = mapColumns(() => new Float64Array(1));

  add(bar: OpenBar, code: number): void {
    const row = this.codes.push(code) - 1;
    if (row === this.columns.time.length) this.grow(4 * row);
    const { columns } = this;
    const { sums } = bar;
    columns.time[row] = bar.time;
    columns.open[row] = bar.open;
    columns.high[row] = Math.max(sums[Sum.high], sums[Sum.high + 1]);
    columns.low[row] = Math.min(sums[Sum.low], sums[Sum.low + 1]);
    columns.close[row] = bar.close;
    columns.volume[row] = total(sums, Sum.volume);
    columns.value[row] = total(sums, Sum.value);
    columns.vwap[row] = columns.volume[row] > 0 ? columns.value[row] / columns.volume[row] : bar.close;
    columns.ticks[row] = bar.ticks;
    columns.buyVolume[row] = total(sums, Sum.buyVolume);
    columns.sellVolume[row] = total(sums, Sum.sellVolume);
    columns.buyTicks[row] = bar.buyTicks;
    columns.signedRootValue[row] = total(sums, Sum.signedRootValue);
    columns.roundTicks[row] = bar.roundTicks;
    columns.spread[row] = bar.spreads / bar.quotes;
  }

  /** Gives the bars and empties the list. */
  take(withSpread: boolean): SampledBars {
    const rows = this.codes.length;
    this.codes.length = 0;
    return mapColumns((name) => this.columns[name].slice(0, rows), withSpread);
  }

  private grow(capacity: number): void {
    this.columns = mapColumns((name) => {
      const column = new Float64Array(capacity);
      column.set(this.columns[name]);
      return column;
    });
  }
}

const total = (sums: Float64Array, sum: number): number => sums[sum] + sums[sum + 1];

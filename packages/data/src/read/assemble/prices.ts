import { positionsWhere } from '@afml/core';
import type { Layout } from '../layout/layout.js';
import type { NoteList } from './notes.js';
import { pickRows, type Rows } from './rows.js';

const BAR_PRICES = ['open', 'high', 'low', 'close', 'vwap'];
const BAR_AMOUNTS = [
  'volume',
  'value',
  'ticks',
  'buyVolume',
  'sellVolume',
  'buyTicks',
  'signedRootValue',
  'roundTicks',
];

/** A field that the layout guarantees. */
export const fieldOf = (rows: Rows, field: string): Float64Array => rows.values.get(field) as Float64Array;

function scale(values: Float64Array, factor: number): void {
  // Dividing by 100 is correctly rounded, and multiplying by 0.01 is not.
  const divisor = Math.round(1 / factor);
  const divides = 1 / divisor === factor;
  for (let row = 0; row < values.length; row++) values[row] = divides ? values[row] / divisor : values[row] * factor;
}

/** Whether the adjusted close passes over a dividend of at least 0.1% that the same file lists. */
function missesDividend(rows: Rows): boolean {
  const [close, adjusted, dividend] = ['close', 'adjustedClose', 'dividend'].map((field) => fieldOf(rows, field));
  const factors: number[] = [];
  return dividend.some((paid, row) => {
    const code = rows.instrument?.[row] ?? 0;
    const change = adjusted[row] / close[row] / factors[code] - 1;
    factors[code] = adjusted[row] / close[row];
    return paid > close[row] * 1e-3 && Math.abs(change) < (0.01 * paid) / close[row];
  });
}

/** Turns a file's own columns into those of ticks or bars, chunk by chunk. It changes the rows that it is given. */
export class PriceRules {
  private readonly lastBid: number[] = [];
  private readonly lastAsk: number[] = [];

  constructor(
    private readonly layout: Layout,
    private readonly notes: NoteList,
    private adjusted: boolean | undefined,
  ) {}

  apply(rows: Rows): Rows {
    const { kind, priceScale, fields } = this.layout;
    const prices =
      kind === 'panel' || kind === 'series'
        ? fields
        : ['price', 'bid', 'ask', 'adjustedClose', 'dividend', 'spread', ...BAR_PRICES];
    if (priceScale !== 1)
      for (const field of prices) if (rows.values.has(field)) scale(fieldOf(rows, field), priceScale);
    if (kind === 'quotes') return this.quotes(rows);
    if (kind === 'ticks') return this.ticks(rows);
    return kind === 'bars' ? this.bars(rows) : rows;
  }

  /** Drops the rows in which a price is missing. */
  private priced(rows: Rows, price: Float64Array): Rows {
    if (!price.includes(NaN)) return rows;
    const kept = positionsWhere(price.length, (row) => !Number.isNaN(price[row]));
    this.notes.count('no-price', price.length - kept.length);
    return pickRows(rows, kept);
  }

  private ticks(rows: Rows): Rows {
    const { values } = rows;
    const signed = values.get('signedSize');
    if (signed) {
      values.set('size', signed.map(Math.abs));
      rows.side = Int8Array.from(signed, Math.sign);
    }
    this.notes.count('vendor-flag', values.get('flag')?.reduce((count, flag) => count + (flag ? 1 : 0), 0) ?? 0);
    if (!values.has('size')) {
      this.notes.add({ code: 'no-size', message: 'There are no sizes, so each row counts as a size of 1.' });
      values.set('size', new Float64Array(rows.time.length).fill(1));
    }
    values.delete('signedSize');
    values.delete('flag');
    return rows;
  }

  private quotes(rows: Rows): Rows {
    const [bid, ask] = [fieldOf(rows, 'bid'), fieldOf(rows, 'ask')];
    for (let row = 0; this.layout.sparseQuotes && row < bid.length; row++) {
      const code = rows.instrument?.[row] ?? 0;
      this.lastBid[code] = bid[row] ||= this.lastBid[code];
      this.lastAsk[code] = ask[row] ||= this.lastAsk[code];
    }
    const price = bid.map((value, row) => (value + ask[row]) / 2);
    // A crossed quote is no reward for trading.
    rows.values.set('price', price).set(
      'spread',
      bid.map((value, row) => Math.max(0, ask[row] - value)),
    );
    rows.values.delete('bid');
    rows.values.delete('ask');
    return this.ticks(this.priced(rows, price));
  }

  private bars(given: Rows): Rows {
    const { values } = given;
    if (values.has('adjustedClose') && this.adjusted === undefined) {
      this.adjusted = !(values.has('dividend') && missesDividend(given));
      const message =
        'The adjusted close misses a dividend that the file lists, so the plain close was used. The adjusted option (--adjusted) overrides this.';
      if (!this.adjusted) this.notes.add({ code: 'unsound-adjustment', message });
    }
    const adjusted = this.adjusted ? values.get('adjustedClose') : undefined;
    const rows = adjusted ? this.priced(given, adjusted) : given;
    this.fillRanges(rows);
    this.fillAmounts(rows);
    if (adjusted) this.adjust(rows);
    rows.values.delete('adjustedClose');
    rows.values.delete('dividend');
    return rows;
  }

  private fillRanges(rows: Rows): void {
    const [open, high, low, , vwap] = BAR_PRICES.map((field) => rows.values.get(field));
    const close = fieldOf(rows, 'close');
    let filled = 0;
    let inverted = 0;
    for (let row = 0; row < close.length; row++) {
      // Vendors write 0 for a price that they lack, which shows when it lies outside the bar.
      const lacksRange = high !== undefined && high[row] === 0 && close[row] > 0;
      const lacksOpen =
        open !== undefined && (Number.isNaN(open[row]) || (open[row] === 0 && (lacksRange || (low?.[row] ?? 0) > 0)));
      if (lacksOpen) open[row] = close[row];
      const lacksHigh = high !== undefined && (lacksRange || Number.isNaN(high[row]));
      const lacksLow = low !== undefined && ((lacksRange && low[row] === 0) || Number.isNaN(low[row]));
      if (lacksHigh) high[row] = Math.max(close[row], open?.[row] ?? -Infinity);
      if (lacksLow) low[row] = Math.min(close[row], open?.[row] ?? Infinity);
      if (vwap && Number.isNaN(vwap[row])) vwap[row] = close[row];
      if (lacksOpen || lacksHigh || lacksLow) filled++;
      if (!high || !low || high[row] >= low[row]) continue;
      const prices = [high[row], low[row], close[row], open?.[row] ?? close[row]];
      [high[row], low[row]] = [Math.max(...prices), Math.min(...prices)];
      inverted++;
    }
    this.notes.count('no-range', filled);
    this.notes.count('inverted-range', inverted);
  }

  private fillAmounts({ time, values }: Rows): void {
    const amounts = BAR_AMOUNTS.flatMap((field) => values.get(field) ?? []).filter((amount) => amount.includes(NaN));
    const lacking = positionsWhere(time.length, (row) => amounts.some((amount) => Number.isNaN(amount[row])));
    for (const amount of amounts) for (const row of lacking) amount[row] ||= 0;
    this.notes.count('no-volume', lacking.length);
    const [volume, bought] = [values.get('volume'), values.get('buyVolume')];
    if (volume && bought && !values.has('sellVolume'))
      values.set(
        'sellVolume',
        volume.map((all, row) => Math.max(0, all - bought[row])),
      );
  }

  private adjust(rows: Rows): void {
    const [close, adjusted] = [fieldOf(rows, 'close'), fieldOf(rows, 'adjustedClose')];
    for (const field of BAR_PRICES) {
      // The ratio comes first, so that a high equal to the close stays equal to it.
      const scaled = rows.values
        .get(field)
        ?.map((price, row) => (close[row] === 0 ? price : (price / close[row]) * adjusted[row]));
      if (scaled) rows.values.set(field, scaled);
    }
    this.notes.add({
      code: 'adjusted',
      message: 'The adjusted close was used, and the other prices were scaled with it.',
    });
  }
}

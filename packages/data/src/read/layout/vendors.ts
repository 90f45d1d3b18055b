import type { Role } from './layout.js';

/** What is particular to one source of files. */
export interface Vendor {
  name: string;
  stamp?: 'close' | 'known';
  /** Roles that differ from what the headings suggest. */
  columns?: Partial<Record<Role, string | null>>;
  bookSides?: boolean;
  sparseQuotes?: boolean;
  /** The bits of the event column that mark a trade. */
  tradeBits?: number;
  /** The scale of prices when they are written as large whole numbers. */
  fixedPoint?: number;
  /** Why files of this layout cannot be read. */
  refusal?: string;
}

const databento: Vendor = { name: 'Databento', fixedPoint: 1e-9 };

/** Layouts with a header, each recognised by having all of `has`. */
export const headedVendors: (Vendor & { has: string[] })[] = [
  { name: 'afml bars', has: ['time', 'close', 'signedrootvalue'], stamp: 'known', columns: { spread: 'spread' } },
  { name: 'mlfinlab bars', has: ['datetime', 'close', 'cumticks'], stamp: 'close' },
  { name: 'Binance API', has: ['p', 'q', 't', 'm'], columns: { time: 'T', symbol: 's', buyerMaker: 'm' } },
  { name: 'Alpaca API', has: ['t', 'x', 'p', 's'], columns: { price: 'p', size: 's' } },
  {
    name: 'Coinbase matches',
    has: ['makerorderid', 'takerorderid', 'productid', 'side'],
    columns: { makerSide: 'side', side: null },
  },
  { ...databento, has: ['tsevent', 'rtype', 'action'], columns: { event: 'action' }, bookSides: true },
  // The quote at the end of each interval. The last trade and its time are repeated until there is another.
  { ...databento, has: ['tsevent', 'rtype', 'bidpx00'], columns: { time: 'ts_recv', price: null } },
  { ...databento, has: ['tsevent', 'stattype'], refusal: 'This file holds daily statistics, which are not trades.' },
  { ...databento, has: ['tsevent', 'rtype'], bookSides: true },
  // From Python, where a change of quote repeats the last trade.
  { name: 'MetaTrader ticks', has: ['last', 'flags', 'timemsc'], columns: { event: 'flags' }, tradeBits: 8 | 16 },
  { name: 'MetaTrader ticks', has: ['time', 'bid', 'ask', 'last', 'volume'], sparseQuotes: true },
  { name: 'Bitfinex trades', has: ['mts', 'amount', 'price'], columns: { signedSize: 'amount', size: null } },
  {
    name: 'Tardis book updates',
    has: ['issnapshot', 'side', 'price'],
    refusal: 'This file holds order book updates, which are not trades.',
  },
];

export interface HeaderlessVendor extends Vendor {
  /** A letter for each column: d date as text, c clock, e epoch time, n number, 0 always zero, b boolean, s other text. */
  shape: RegExp;
  /** The role of each column, or - for none. */
  roles: string;
  /** A pattern for the first cell. */
  first?: RegExp;
}

const ninjaTime = /^\d{8} \d{6}( \d{7})?$/;

/** Layouts without a header. The first that fits is used, if its prices agree with their roles. */
export const headerlessVendors: HeaderlessVendor[] = [
  { name: 'Binance trades', shape: /^[ne0d][ned]{3}ebb?$/, roles: '- price size - time buyerMaker' },
  {
    name: 'Binance aggregate trades',
    shape: /^[ne0d][ned]{2}[ne0d]{2}ebb?$/,
    roles: '- price size - - time buyerMaker',
  },
  {
    name: 'Binance klines',
    shape: /^e[ne]{4}[ne0]e[ne0]{5}$/,
    roles: 'time open high low close volume closeTime value ticks buyVolume',
  },
  { name: 'Kraken bars', shape: /^ennnn[ne]n$/, roles: 'time open high low close volume ticks' },
  { name: 'Kraken bars', shape: /^ennnnn[ne]n$/, roles: 'time open high low close vwap volume ticks' },
  { name: 'Kraken trades', shape: /^en[ne]ss/, roles: 'time price size side' },
  { name: 'Kraken trades', shape: /^n[ne]ess/, roles: 'price size time side' },
  { name: 'TrueFX quotes', shape: /^sdnn$/, roles: 'symbol time bid ask' },
  {
    name: 'NinjaTrader bars',
    shape: /^dnnnn[ne]$/,
    first: ninjaTime,
    roles: 'time open high low close volume',
    stamp: 'close',
  },
  { name: 'NinjaTrader ticks', shape: /^dnnnn$/, first: / \d{7}$/, roles: 'time price bid ask size' },
  { name: 'bars', shape: /^[de]nnnn([ne0]{1,2})?$/, roles: 'time open high low close volume' },
  { name: 'NinjaTrader ticks', shape: /^dnnnn$/, first: ninjaTime, roles: 'time price bid ask size' },
  { name: 'Coinbase bars', shape: /^ennnn[ne]$/, roles: 'time low high open close volume' },
  { name: 'MetaStock bars', shape: /^sdnnnn[ne0]$/, roles: 'symbol time open high low close volume' },
  { name: 'MetaTrader or Kibot bars', shape: /^dcnnnn([ne0]{1,3})?$/, roles: 'time clock open high low close volume' },
  { name: 'Kibot ticks', shape: /^dcnnnn$/, roles: 'time clock price bid ask size' },
  { name: 'quotes', shape: /^[de]nn[n0]{0,2}$/, roles: 'time bid ask' },
  { name: 'quotes', shape: /^[de]nn[n0]{0,2}$/, roles: 'time ask bid' },
  { name: 'quotes', shape: /^dcnn[n0]{0,2}$/, roles: 'time clock bid ask' },
  { name: 'trades', shape: /^[de]n[ne]?$/, roles: 'time price size' },
  { name: 'HistData ticks', shape: /^dn0$/, roles: 'time price' },
  { name: 'trades', shape: /^dcnn?$/, roles: 'time clock price size' },
];

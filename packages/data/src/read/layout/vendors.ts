import type { Role } from './layout.js';

/** What is particular to one source of files. */
export interface Vendor {
  name: string;
  stamp?: 'close' | 'known';
  /** Roles that differ from what the headings suggest. */
  columns?: Partial<Record<Role, string | null>>;
  bookSides?: boolean;
  sparseQuotes?: boolean;
  /** The scale of prices when they are written as large whole numbers. */
  fixedPoint?: number;
  /** Why files of this layout cannot be read. */
  refusal?: string;
}

/** Layouts with a header, each recognised by having all of `has`. */
export const headedVendors: (Vendor & { has: string[] })[] = [
  { name: 'afml bars', has: ['time', 'close', 'signedrootvalue'], stamp: 'known', columns: { spread: 'spread' } },
  { name: 'mlfinlab bars', has: ['datetime', 'close', 'cumticks'], stamp: 'close' },
  { name: 'Binance stream', has: ['e', 's', 'p', 'q', 't', 'm'], columns: { time: 'T', symbol: 's', buyerMaker: 'm' } },
  { name: 'Databento', has: ['tsevent', 'rtype'], bookSides: true, fixedPoint: 1e-9 },
  { name: 'MetaTrader ticks', has: ['bid', 'ask', 'last', 'flags'], sparseQuotes: true },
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
  { name: 'Binance trades', shape: /^[ne0d]nn[ne]ebb?$/, roles: '- price size - time buyerMaker' },
  { name: 'Binance aggregate trades', shape: /^[ne0d]nn[ne0d]{2}ebb?$/, roles: '- price size - - time buyerMaker' },
  {
    name: 'Binance klines',
    shape: /^ennnn[ne0]e[ne0]{5}$/,
    roles: 'time open high low close volume closeTime value ticks buyVolume',
  },
  { name: 'Kraken bars', shape: /^ennnn[ne]n$/, roles: 'time open high low close volume ticks' },
  { name: 'Kraken trades', shape: /^ennss/, roles: 'time price size side' },
  { name: 'TrueFX quotes', shape: /^sdnn$/, roles: 'symbol time bid ask' },
  {
    name: 'NinjaTrader bars',
    shape: /^dnnnn[ne]$/,
    first: ninjaTime,
    roles: 'time open high low close volume',
    stamp: 'close',
  },
  { name: 'NinjaTrader ticks', shape: /^dnnnn$/, first: / \d{7}$/, roles: 'time price - - size' },
  { name: 'bars', shape: /^[de]nnnn([ne0]{1,2})?$/, roles: 'time open high low close volume' },
  { name: 'MetaTrader or Kibot bars', shape: /^dcnnnn([ne0]{1,3})?$/, roles: 'time clock open high low close volume' },
  { name: 'Kibot ticks', shape: /^dcnnnn$/, roles: 'time clock price - - size' },
  { name: 'quotes', shape: /^[de]nn[n0]{0,2}$/, roles: 'time bid ask' },
  { name: 'trades', shape: /^[de]nn?$/, roles: 'time price size' },
  { name: 'trades', shape: /^dcnn?$/, roles: 'time clock price size' },
];

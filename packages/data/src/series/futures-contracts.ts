import { AfmlError, type Numbers } from '@afml/core';
import { toTime, type TimeInput } from '../columns/times.js';

/** One delivery month. */
export interface FuturesContract {
  name: string;
  /** The last moment it may be held: the earlier of first notice and last trade. */
  expiry: TimeInput;
  /** Its bars, oldest first. `close` is the settlement price. */
  bars: { time: Numbers; close: Numbers; open?: Numbers; high?: Numbers; low?: Numbers; volume?: Numbers };
}

/** A checked contract without the rows that have no settlement. */
export interface ContractHistory {
  name: string;
  expiry: number;
  missing: number;
  time: Float64Array;
  close: Float64Array;
  open?: Float64Array;
  high?: Float64Array;
  low?: Float64Array;
  volume?: Float64Array;
}

const isPresent = (value: number): boolean => value !== 0 && Number.isFinite(value);

/** The contracts in order of expiry. */
export function contractHistories(contracts: readonly FuturesContract[]): ContractHistory[] {
  if (contracts.length === 0) {
    throw new AfmlError('not-enough-data', 'There are no contracts to roll.', { remedy: 'Pass at least one.' });
  }
  const histories = contracts.map(contractHistory).sort((a, b) => a.expiry - b.expiry);
  const twin = histories.findIndex((history, k) => history.expiry === histories[k + 1]?.expiry);
  if (twin >= 0) {
    throw new AfmlError(
      'bad-input',
      `Contracts ${histories[twin].name} and ${histories[twin + 1].name} expire together.`,
      {
        remedy: 'Pass one contract for each expiry, all of one product.',
      },
    );
  }
  return histories;
}

function contractHistory({ name, expiry, bars }: FuturesContract): ContractHistory {
  const refuse = (problem: string, remedy: string): AfmlError =>
    new AfmlError('bad-input', `Contract ${name} ${problem}.`, { remedy });
  const { time, close, open, high, low, volume } = bars;
  if ([close, open, high, low, volume].some((values) => values && values.length !== time.length)) {
    throw refuse('has columns of different lengths', 'Give every column one value for each bar.');
  }
  const rows: number[] = [];
  for (let row = 0; row < time.length; row++) {
    if (!Number.isFinite(time[row]) || time[row] <= time[row - 1]) {
      throw refuse(
        `has a missing, repeated or earlier time at row ${row}`,
        'Give one bar for each time, oldest first.',
      );
    }
    if (isPresent(close[row])) rows.push(row);
  }
  if (rows.length === 0) throw refuse('has no close', 'Leave it out, or pass its settlement prices as close.');

  // On a day without trades, vendors give a settlement and leave the other prices empty or zero.
  const prices = (values: Numbers): Float64Array =>
    Float64Array.from(rows, (row) => (isPresent(values[row]) ? values[row] : close[row]));
  return {
    name,
    expiry: toTime(expiry, `The expiry of contract ${name}`),
    missing: time.length - rows.length,
    time: Float64Array.from(rows, (row) => time[row]),
    close: prices(close),
    open: open && prices(open),
    high: high && prices(high),
    low: low && prices(low),
    volume: volume && Float64Array.from(rows, (row) => volume[row] || 0),
  };
}

import {
  AfmlError,
  BAR_COLUMNS,
  type BarColumn,
  type Bars,
  checkTicks,
  type Numbers,
  splitByInstrument,
  suggestNames,
  type Table,
  type Ticks,
  toFloat64,
} from '@afml/core';
import { type TimeInput, toTime } from './times.js';

/** A name for each row, or a code for each row with the list of names. */
interface InstrumentInput extends Pick<Table, 'instruments' | 'notes'> {
  instrument?: ArrayLike<string> | Numbers;
}

export interface TicksInput extends InstrumentInput {
  time: ArrayLike<TimeInput>;
  price: Numbers;
  size: Numbers;
  /** The aggressor: +1 a buyer, −1 a seller, 0 unknown. */
  side?: Numbers;
  spread?: Numbers;
}

export interface BarsInput extends InstrumentInput, Partial<Record<Exclude<BarColumn, 'time' | 'close'>, Numbers>> {
  /** When each bar closed. */
  time: ArrayLike<TimeInput>;
  close: Numbers;
}

type Columns = Table & { time: Float64Array } & Record<string, unknown>;

const PRICES: readonly BarColumn[] = ['open', 'high', 'low', 'close', 'vwap'];
const SIGNED: readonly BarColumn[] = [...PRICES, 'time', 'value', 'signedRootValue'];

/**
 * Checked ticks from arrays. Equal times are fine; a decreasing time, a missing value or a negative size is refused.
 * A `Float64Array` is not copied.
 */
export function toTicks(input: TicksInput): Ticks {
  const ticks = toColumns(input, ['time', 'price', 'size'], ['side', 'spread']) as Columns & Ticks;
  if (ticks.side) {
    const row = ticks.side.findIndex((side) => side !== 1 && side !== -1 && side !== 0);
    if (row >= 0) throw badValue('side', row, ticks.side[row], 'Use 1 for a buy, −1 for a sell and 0 for unknown');
    ticks.side = new Int8Array(ticks.side);
  }
  checkTicks(ticks);
  return ticks;
}

/**
 * Checked bars from arrays, with `time` the moment each one closed. Equal times are fine; a decreasing time, a missing
 * value or a high below its low is refused. A `Float64Array` is not copied.
 */
export function toBars(input: BarsInput): Bars {
  const bars = toColumns(input, ['time', 'close'], BAR_COLUMNS) as Columns & Bars;
  for (const name of BAR_COLUMNS) {
    const values = bars[name];
    if (!values || name === 'spread') continue;
    const lowest = SIGNED.includes(name) ? -Infinity : 0;
    const row = values.findIndex((value) => !(Number.isFinite(value) && value >= lowest));
    if (row >= 0) throw badValue(name, row, values[row], 'Correct or drop that bar');
  }
  const { high, low } = bars;
  const inverted = high && low ? high.findIndex((value, row) => value < low[row]) : -1;
  if (inverted >= 0)
    throw badValue('high', inverted, high?.[inverted], 'It is below the low: check the order of the columns');
  for (const { rows, table } of splitByInstrument({ time: bars.time, instrument: bars.instrument })) {
    const row = table.time.findIndex((time, k) => k > 0 && time < table.time[k - 1]);
    if (row >= 0)
      throw badValue(
        'time',
        rows[row],
        table.time[row],
        'It is earlier than the one before: sort each instrument by time',
      );
  }
  return bars;
}

function toColumns(input: TicksInput | BarsInput, required: readonly string[], optional: readonly string[]): Columns {
  const { instrument, instruments, notes, ...rest } = { ...input };
  const given = new Map(
    Object.entries<ArrayLike<unknown> | undefined>(rest).filter(([, values]) => values !== undefined),
  );
  const known = [...new Set([...required, ...optional, 'instrument', 'instruments'])];
  for (const column of given.keys()) {
    if (!known.includes(column))
      throw new AfmlError('bad-input', 'There is no such column', { column, remedy: suggestNames(column, known) });
  }
  for (const column of required) {
    if (!given.get(column))
      throw new AfmlError('bad-input', 'This column is missing', { column, remedy: `Pass ${required.join(', ')}` });
  }

  const time =
    input.time instanceof Float64Array
      ? input.time
      : Float64Array.from(input.time, (value, row) => toTime(value, `Row ${row} of time`));
  const columns: Columns = { time };
  given.delete('time');
  for (const [name, values] of given) columns[name] = sameLength(name, toFloat64(values as Numbers), time);
  if (instrument) Object.assign(columns, encodeInstruments(sameLength('instrument', instrument, time), instruments));
  else if (instruments) columns.instruments = instruments;
  if (notes) columns.notes = notes;
  return columns;
}

function sameLength<Values extends ArrayLike<unknown>>(column: string, values: Values, time: Float64Array): Values {
  if (values.length === time.length) return values;
  throw new AfmlError('bad-input', `This column has ${values.length} rows, and time has ${time.length}`, {
    column,
    remedy: 'Give all columns the same length',
  });
}

function encodeInstruments(values: ArrayLike<string | number>, names: readonly string[] | undefined): Table {
  const codes = new Map<string, number>(names?.map((name, code) => [name, code]));
  const instrument = new Int32Array(values.length);
  const byPosition = Int32Array.from(names ?? [], (name) => codes.get(name) as number);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    const known = typeof value === 'number' ? byPosition[value] : undefined;
    if (known !== undefined) {
      instrument[row] = known;
      continue;
    }
    const name = names && typeof value === 'number' ? undefined : value?.toString();
    if (name === undefined) throw badValue('instrument', row, value, 'Give a name, or a position in instruments');
    if (!codes.has(name)) codes.set(name, codes.size);
    instrument[row] = codes.get(name) as number;
  }
  return { instrument, instruments: [...codes.keys()] };
}

function badValue(column: string, row: number, value: unknown, remedy: string): AfmlError {
  return new AfmlError('bad-input', `Row ${row} holds ${value}`, { column, value, remedy });
}

import { concatRows, type Numbers, takeRows, type TypedArray } from '@afml/core';

/** Rows of any kind of file, on their way to becoming ticks, bars or a panel. */
export interface Rows {
  time: Float64Array;
  values: Map<string, Float64Array>;
  side?: Int8Array;
  instrument?: Int32Array;
  instruments: string[];
}

export function mapRows(rows: Rows, change: <Values extends TypedArray>(values: Values) => Values): Rows {
  return {
    time: change(rows.time),
    values: new Map([...rows.values].map(([field, values]) => [field, change(values)])),
    side: rows.side && change(rows.side),
    instrument: rows.instrument && change(rows.instrument),
    instruments: rows.instruments,
  };
}

export const pickRows = (rows: Rows, positions: Numbers): Rows =>
  mapRows(rows, (values) => takeRows(values, positions));

export const sliceRows = (rows: Rows, from: number, to?: number): Rows =>
  mapRows(rows, (values) => values.subarray(from, to) as typeof values);

/** Gives each instrument a number that stays the same from one chunk to the next. */
export class InstrumentCodes {
  private readonly codes = new Map<string, number>();
  private names: string[] = [];

  /** The rows with their instruments numbered in order of first appearance. */
  renumber(rows: Rows): Rows {
    if (!rows.instrument) return rows;
    const known = new Int32Array(rows.instruments.length).fill(-1);
    const instrument = new Int32Array(rows.instrument.length);
    for (let row = 0; row < instrument.length; row++) {
      const local = rows.instrument[row];
      if (known[local] < 0) {
        const name = rows.instruments[local];
        known[local] = this.codes.get(name) ?? this.codes.size;
        this.codes.set(name, known[local]);
      }
      instrument[row] = known[local];
    }
    if (this.names.length < this.codes.size) this.names = [...this.codes.keys()];
    return { ...rows, instrument, instruments: this.names };
  }
}

/** The parts one after another, with the fields that all of them have. They must share their instrument codes. */
export function joinRows(parts: Rows[]): Rows {
  if (parts.length === 1) return parts[0];
  const fields = [...parts[0].values.keys()].filter((field) => parts.every(({ values }) => values.has(field)));
  const last = parts[parts.length - 1];
  return {
    time: concatRows(parts.map(({ time }) => time)),
    values: new Map(fields.map((field) => [field, concatRows(parts.flatMap(({ values }) => values.get(field) ?? []))])),
    side: parts.some(({ side }) => side)
      ? concatRows(parts.map(({ side, time }) => side ?? new Int8Array(time.length)))
      : undefined,
    instrument: last.instrument && concatRows(parts.flatMap(({ instrument }) => instrument ?? [])),
    instruments: last.instruments,
  };
}

/** How often time steps back, forward or not at all from one row of an instrument to its next. */
export function countSteps({ time, instrument, instruments }: Rows): { back: number; forward: number; equal: number } {
  const last = new Float64Array(Math.max(1, instruments.length)).fill(NaN);
  let back = 0;
  let forward = 0;
  let equal = 0;
  for (let row = 0; row < time.length; row++) {
    const code = instrument ? instrument[row] : 0;
    const step = time[row] - last[code];
    // Sums, because equal times come too irregularly for a branch to be predicted.
    back += +(step < 0);
    forward += +(step > 0);
    equal += +(step === 0);
    last[code] = time[row];
  }
  return { back, forward, equal };
}

/** In ascending time, with equal times in the order in which they came. */
export function sortRows(rows: Rows): Rows {
  const { time } = rows;
  let sorted = 1;
  while (sorted < time.length && time[sorted] >= time[sorted - 1]) sorted++;
  if (sorted >= time.length) return rows;
  const order = new Int32Array(time.length).map((_, row) => row);
  return pickRows(
    rows,
    order.sort((a, b) => time[a] - time[b] || a - b),
  );
}

import { z } from 'zod';
import {
  distinctSorted,
  isTypedArray,
  lowerBound,
  positionsWhere,
  toFloat64,
  type Numbers,
} from '../columns/arrays.js';
import type { Frame } from '../columns/frame.js';
import type { Table } from '../columns/market.js';
import { rowCount, takeTable } from '../columns/table.js';
import { AfmlError, isAfmlError } from '../errors/error.js';
import { parseOptions } from '../options/parse-options.js';
import { Random, seedSchema } from '../random/random.js';
import { cloneState } from '../streams/stream.js';
import { isEventList, outputColumns, runSubject, type AuditSubject } from './outputs.js';
import { alterFuture, chronology, type Chronology, type Columns } from './probes.js';

const schema = z.strictObject({
  /** How many places to cut at. With as many as there are rows, every place is tried. */
  cuts: z.int().positive().default(24),
  /** A move under this share of the output's typical size is rounding. */
  tolerance: z.number().nonnegative().default(1e-9),
  seed: seedSchema,
});

export type AuditOptions = z.input<typeof schema>;

export interface Leak {
  output: string;
  /** The earliest row whose value moved. */
  row: number;
  /** The first row that was removed or altered. */
  cut: number;
  probe: 'cut-off' | 'altered';
  /** The value on the whole data, and on the probe. */
  expected: number;
  actual: number;
  message: string;
}

export interface AuditReport {
  passed: boolean;
  /** How many futures were tried. */
  checks: number;
  leak?: Leak;
}

/** Half are spread evenly. The others sit where the output changes, as a rule that seldom fires leaks only there. */
function chooseCuts(
  baseline: Frame,
  { order, cuts: allowed }: Chronology,
  count: number,
  random: Random,
): Float64Array {
  const rows = order.length;
  if (count >= allowed.length) return Float64Array.from(allowed);
  const even = Math.ceil(count / 2);
  const cuts = Array.from(
    { length: even },
    (_, index) => allowed[Math.ceil(((index + 1) * allowed.length) / even) - 1],
  );
  const changes = baseline.columns
    .map((column) => positionsWhere(rows - 1, (at) => at > 0 && !Object.is(column[order[at]], column[order[at - 1]])))
    .filter(({ length }) => length > 0)
    .sort((a, b) => a.length - b.length);
  for (let index = 0; index < count - even; index++) {
    const places = changes[index % changes.length];
    const place = 1 + (places ? places[random.int(places.length)] : random.int(rows - 1));
    cuts.push(allowed[Math.min(lowerBound(allowed, place), allowed.length - 1)]);
  }
  return distinctSorted(cuts);
}

/** The median size of the values that are not zero, so that an outlier cannot hide a leak. */
function typicalSize(column: Float64Array): number {
  const sizes = column.map(Math.abs).filter((size) => size > 0 && size < Infinity);
  return sizes.sort()[sizes.length >> 1] ?? 0;
}

type Move = Pick<Leak, 'output' | 'row' | 'expected' | 'actual'>;

/** The earliest moved value among `past` rows. In a probe that was cut off, they are its only rows. */
function firstMove(
  baseline: Frame,
  probe: Frame,
  past: Int32Array,
  slack: (output: number, value: number) => number,
): Move | undefined {
  const probed = baseline.names.map((name) => (probe.has(name) ? probe.column(name) : undefined));
  for (let index = 0; index < past.length; index++) {
    const row = past[index];
    for (let output = 0; output < probed.length; output++) {
      const expected = baseline.columns[output][row];
      const actual = probed[output]?.[probe.rows === baseline.rows ? row : index] ?? NaN;
      if (Object.is(expected, actual) || Math.abs(expected - actual) <= slack(output, expected)) continue;
      return { output: baseline.names[output], row, expected, actual };
    }
  }
  return undefined;
}

function asLeak(move: Move, cut: number, probe: Leak['probe']): Leak {
  const change = probe === 'cut-off' ? 'cut off' : 'altered';
  const message = `"${move.output}" at row ${move.row} moved from ${move.expected} to ${move.actual} when the data from row ${cut} on was ${change}`;
  return { ...move, cut, probe, message };
}

function tableOf(data: Numbers | Table): Columns {
  if (Array.isArray(data) || isTypedArray(data)) return { series: toFloat64(data) };
  const table = { ...data } as Columns;
  for (const [name, column] of Object.entries(table)) {
    if (Array.isArray(column) && column.some((value) => typeof value === 'number')) table[name] = toFloat64(column);
  }
  return table;
}

/**
 * Looks for look-ahead. At several places it cuts the future off, or replaces it by a higher and a lower one, and reports
 * the first past value that moved. A leak is proof; a pass is evidence, which more `cuts` strengthen.
 * `data` is bars, another table of columns, or one series. It is never changed.
 *
 * @example auditLookAhead((bars) => myFeature(bars.close), bars).leak?.message
 */
export function auditLookAhead<Data extends Numbers | Table | Record<string, Numbers>>(
  subject: AuditSubject<Data>,
  data: Data,
  options: AuditOptions = {},
): AuditReport {
  const { cuts, tolerance, seed } = parseOptions(schema, options, 'auditLookAhead');
  const table = tableOf(data);
  const rows = rowCount(table);
  const known = chronology(table, rows);
  if (known.cuts.length === 0)
    throw new AfmlError(
      'not-enough-data',
      `The audit needs a past and a future, and these ${rows} rows do not hold both`,
      {
        remedy: 'Pass bars or a series',
      },
    );
  const inGivenForm = (columns: Columns): Data => {
    if (Array.isArray(data)) return Array.from(columns.series as Float64Array) as unknown as Data;
    if (isTypedArray(data)) return columns.series as Data;
    const plain = Object.entries(columns).filter(
      ([name, column]) => isTypedArray(column) && Array.isArray((data as Columns)[name]),
    );
    return {
      ...columns,
      ...Object.fromEntries(plain.map(([name, column]) => [name, Array.from(column as Numbers)])),
    } as Data;
  };
  const first = runSubject(subject, inGivenForm(cloneState(table)));
  const events = (typeof subject === 'object' && 'detect' in subject) || isEventList(first, rows);
  const run = (columns: Columns): Frame =>
    outputColumns(runSubject(subject, inGivenForm(columns)), rowCount(columns), events);
  const baseline = outputColumns(first, rows, events);
  const sizes = baseline.columns.map(typicalSize);
  const slack = (output: number, value: number): number =>
    Number.isFinite(value) ? tolerance * Math.max(sizes[output], Math.abs(value)) : 0;
  const { order } = known;

  const unstable = firstMove(baseline, run(cloneState(table)), order, slack);
  if (unstable) {
    throw new AfmlError(
      'bad-input',
      `"${unstable.output}" differs at row ${unstable.row} between two runs on the same data`,
      {
        remedy: 'Seed its random numbers, and keep no state between calls',
      },
    );
  }

  const random = new Random(seed);
  let leak: Leak | undefined;
  let checks = 0;
  for (const cut of chooseCuts(baseline, known, cuts, random)) {
    const past = order.slice(0, cut).sort();
    const altered = (factor: number): Columns => alterFuture(table, rows, order.subarray(cut), factor, random);
    const probes = [
      ['cut-off', takeTable(table, past)],
      ['altered', altered(1.5)],
      ['altered', altered(0.5)],
    ] as const;
    for (const [probe, columns] of probes) {
      try {
        const move = firstMove(baseline, run(columns), past, slack);
        checks++;
        if (move && move.row < (leak?.row ?? Infinity)) leak = asLeak(move, order[cut], probe);
      } catch (error) {
        // A subject may refuse a short history. The altered futures cover that cut.
        if (probe !== 'cut-off' || (isAfmlError(error) && error.code !== 'not-enough-data')) throw error;
      }
    }
  }
  return { passed: !leak, checks, ...(leak && { leak }) };
}

import { concatRows, distinctSorted, lowerBound, type Numbers, takeRows } from '../columns/arrays.js';
import { type Frame, frame, type FrameLike } from '../columns/frame.js';
import { rowsByCode } from '../columns/instruments.js';
import { AfmlError } from '../errors/error.js';
import { suggestNames } from '../options/nearest-name.js';
import { checkLength, classesOf, finiteColumn, refuseRow, weightColumn } from './checks.js';
import { Dataset } from './dataset.js';
import { needsBarReturns, parseWeighting, type WeightingInput } from './weighting.js';

export interface DatasetInput {
  /** NaN is a missing value, which only some estimators take. */
  X: FrameLike;
  y: Numbers;
  t0: Numbers;
  t1: Numbers;
  weight?: Numbers;
  /** A name for each row, or positions in `instruments`. */
  instrument?: Numbers | readonly string[];
  instruments?: readonly string[];
  /** Spans in bars of each instrument. Without them, the clock is that instrument's distinct times. */
  start?: Numbers;
  end?: Numbers;
  side?: Numbers;
  return?: Numbers;
  longReturn?: Numbers;
  shortReturn?: Numbers;
  /** A recipe for further weights. By default there is none. */
  weighting?: WeightingInput;
  barReturns?: Float64Array[];
}

const OUTCOMES = ['side', 'return', 'longReturn', 'shortReturn'] as const;
const FIELDS = [
  'X',
  'y',
  't0',
  't1',
  'weight',
  'instrument',
  'instruments',
  'start',
  'end',
  'weighting',
  'barReturns',
  ...OUTCOMES,
];

function positionColumn(column: string, given: Numbers | undefined, rows: number): Int32Array {
  const values = finiteColumn(column, given as Numbers, rows);
  const row = values.findIndex((value) => value < 0 || (value | 0) !== value);
  if (row >= 0) throw refuseRow(column, row, `is ${values[row]}`, 'Use whole positions, counted from 0');
  return Int32Array.from(values);
}

function instrumentsOf(
  { instrument, instruments }: DatasetInput,
  rows: number,
): { instrument: Int32Array; instruments: string[] } {
  if (!instrument) return { instrument: new Int32Array(rows), instruments: [instruments?.[0] ?? ''] };
  checkLength('instrument', instrument, rows);
  if (instruments && typeof instrument[0] !== 'string') {
    const codes = positionColumn('instrument', instrument as Numbers, rows);
    const row = codes.findIndex((code) => code >= instruments.length);
    if (row >= 0)
      throw refuseRow(
        'instrument',
        row,
        `is ${codes[row]}`,
        `Use positions among the ${instruments.length} instruments`,
      );
    return { instrument: codes, instruments: [...instruments] };
  }
  const given = Array.from<string | number>(instrument);
  const names = typeof given[0] === 'string' ? [...new Set(given)] : [...distinctSorted(instrument as Numbers)];
  const codeOf = new Map(names.map((name, code) => [name, code]));
  return { instrument: Int32Array.from(given, (name) => codeOf.get(name) as number), instruments: names.map(String) };
}

function positionsOnClock(
  t0: Float64Array,
  t1: Float64Array,
  instrument: Int32Array,
): { start: Int32Array; end: Int32Array } {
  const start = new Int32Array(t0.length);
  const end = new Int32Array(t0.length);
  for (const rows of rowsByCode(instrument)) {
    const clock = distinctSorted(concatRows([takeRows(t0, rows), takeRows(t1, rows)]));
    for (const row of rows) {
      start[row] = lowerBound(clock, t0[row]);
      end[row] = lowerBound(clock, t1[row]);
    }
  }
  return { start, end };
}

function checkOrder(column: string, from: Numbers, to: Numbers): void {
  for (let row = 0; row < from.length; row++) {
    if (to[row] < from[row])
      throw refuseRow(
        column,
        row,
        `ends at ${to[row]}, before its start at ${from[row]}`,
        'A label ends when its outcome is known',
      );
  }
}

function checkNoInfinity(X: Frame): void {
  X.columns.forEach((values, index) => {
    for (let row = 0; row < values.length; row++) {
      if (Math.abs(values[row]) === Infinity)
        throw refuseRow(X.names[index], row, `is ${values[row]}`, 'Use a finite value, or NaN for a missing one');
    }
  });
}

/** A dataset from your own columns. Each label needs its span, `t0` to `t1`, so that no split can leak it. */
export function dataset(input: DatasetInput): Dataset {
  const stray = Object.keys(input).find((field) => !FIELDS.includes(field));
  if (stray)
    throw new AfmlError('bad-option', 'A dataset has no such field', {
      option: stray,
      remedy: suggestNames(stray, FIELDS),
    });

  const X = frame(input.X);
  checkNoInfinity(X);
  const { rows } = X;
  const [y, t0, t1] = (['y', 't0', 't1'] as const).map((name) => finiteColumn(name, input[name], rows));
  checkOrder('t1', t0, t1);
  const { instrument, instruments } = instrumentsOf(input, rows);
  const { start, end } =
    (input.start ?? input.end)
      ? { start: positionColumn('start', input.start, rows), end: positionColumn('end', input.end, rows) }
      : positionsOnClock(t0, t1, instrument);
  checkOrder('end', start, end);

  const weighting = input.weighting === undefined ? undefined : parseWeighting(input.weighting);
  if (weighting && needsBarReturns(weighting) && !(input.barReturns && input.start)) {
    throw new AfmlError('bad-option', 'Return attribution needs the returns of the bars', {
      option: 'weighting',
      remedy: 'Use labelledDataset, or pass start, end and barReturns',
    });
  }
  const outcomes = OUTCOMES.flatMap((name) => (input[name] ? [[name, finiteColumn(name, input[name], rows)]] : []));
  const weight = input.weight ? weightColumn(input.weight, rows) : new Float64Array(rows).fill(1);
  if (rows > 0 && weight.every((value) => value === 0))
    throw refuseRow('weight', 0, 'and all others have a weight of zero', 'Give some row a positive weight');
  return new Dataset({
    ...{ X, y, t0, t1, start, end, instrument, instruments, weight, classes: classesOf(y) },
    ...Object.fromEntries(outcomes),
    ...(weighting && { weighting, barReturns: input.barReturns }),
  });
}

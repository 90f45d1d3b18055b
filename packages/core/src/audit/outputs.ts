import { isTypedArray, toFloat64, type Numbers } from '../columns/arrays.js';
import { frame, Frame } from '../columns/frame.js';
import { AfmlError } from '../errors/error.js';

/** A series or named series with one value for each row of the data, or the positions of events. */
export type AuditOutput = Numbers | Frame | Readonly<Record<string, Numbers>>;

/** An indicator, an event filter or a function of the data. */
export type AuditSubject<Data> =
  { transform(data: Data): Frame } | { detect(data: Data): Int32Array } | ((data: Data) => AuditOutput);

export function runSubject<Data>(subject: AuditSubject<Data>, data: Data): AuditOutput {
  if (typeof subject === 'function') return subject(data);
  if (typeof subject === 'object' && subject !== null) {
    if ('detect' in subject) return subject.detect(data);
    if ('transform' in subject) return subject.transform(data);
  }
  throw new AfmlError('bad-input', 'The audit cannot run this', {
    remedy: 'Pass an indicator, an event filter or a function of the data',
  });
}

const isList = (output: AuditOutput): output is Numbers => Array.isArray(output) || isTypedArray(output);

/** Event filters give positions as an `Int32Array`, and fewer of them than there are rows. */
export const isEventList = (output: AuditOutput, rows: number): boolean =>
  output instanceof Int32Array && output.length !== rows;

function refuse(problem: string): AfmlError {
  return new AfmlError('bad-input', `The audited function ${problem}`, {
    remedy:
      'Return, without a promise, one value for each row (NaN where there is none), or event positions as an Int32Array',
  });
}

/** The output as columns of one value for each row. Events become a column of 0 and 1. */
export function outputColumns(output: AuditOutput, rows: number, events: boolean): Frame {
  if (typeof output !== 'object' || output === null) throw refuse(`returned ${String(output)}`);
  if (events) {
    const flags = new Float64Array(rows);
    for (const row of toFloat64(output as Numbers)) flags[row] = 1;
    return new Frame(['events'], [flags]);
  }
  const columns = frame(isList(output) ? { value: output } : output);
  if (columns.rows !== rows) throw refuse(`returned ${columns.rows} values for ${rows} rows`);
  // A function may reuse its buffer on the next call.
  return new Frame(
    columns.names,
    columns.columns.map((column) => column.slice()),
  );
}

import type { Numbers } from '../columns/arrays.js';
import { AfmlError } from '../errors/error.js';

const LAST_POSITION = 2 ** 31 - 1;
const MAX_INSTRUMENTS = 2 ** 20;

/** Closed intervals of bar positions, one per label and in any order. Positions count within each instrument. */
export interface Spans {
  readonly start: Numbers;
  readonly end: Numbers;
  /** Instrument codes from 0. Absent means one instrument. */
  readonly instrument?: Numbers | undefined;
}

/** Spans that also carry their times: purging compares times, so that it works across instruments. */
export interface TimedSpans extends Spans {
  readonly t0: Numbers;
  readonly t1: Numbers;
}

export function checkLength(name: string, column: Numbers, labels: number): void {
  if (column.length === labels) return;
  throw new AfmlError('bad-input', `${name} has ${column.length} values, but there are ${labels} labels.`, {
    remedy: 'Give one value per label.',
    column: name,
  });
}

function isPosition(value: number): boolean {
  return (value & LAST_POSITION) === value;
}

export function checkSpans({ start, end, instrument }: Spans): void {
  checkLength('end', end, start.length);
  if (instrument) checkLength('instrument', instrument, start.length);
  for (let row = 0; row < start.length; row++) {
    if (!isPosition(start[row]) || !isPosition(end[row]) || end[row] < start[row]) {
      throw new AfmlError('bad-input', `Label ${row} spans bars ${start[row]} to ${end[row]}.`, {
        remedy: `Give whole bar positions from 0 to ${LAST_POSITION}, with no end before its start.`,
      });
    }
    if (instrument && !(isPosition(instrument[row]) && instrument[row] < MAX_INSTRUMENTS)) {
      throw new AfmlError('bad-input', `Label ${row} has the instrument code ${instrument[row]}.`, {
        remedy: `Number the instruments 0, 1, 2 and so on, staying below ${MAX_INSTRUMENTS}.`,
        column: 'instrument',
      });
    }
  }
}

export function checkTimes({ t0, t1 }: TimedSpans, labels: number): void {
  checkLength('t0', t0, labels);
  checkLength('t1', t1, labels);
  for (let row = 0; row < labels; row++) {
    if (Number.isFinite(t0[row]) && Number.isFinite(t1[row]) && t0[row] <= t1[row]) continue;
    throw new AfmlError('bad-input', `Label ${row} runs from time ${t0[row]} to ${t1[row]}.`, {
      remedy: 'Give finite times, with no t1 before its t0.',
    });
  }
}

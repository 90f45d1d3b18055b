import { checkPositions, type Numbers, toFloat64 } from '../columns/arrays.js';
import { AfmlError } from '../errors/error.js';
import type { Bets, TrackingChunk } from './contracts.js';

function ascendingEvents(events: Numbers | undefined, rows: number): Int32Array {
  if (events === undefined) return new Int32Array(rows).map((_, row) => row);
  checkPositions(events, rows);
  const start = new Int32Array(events);
  if (start.length === rows && rows > 2 && start.every((row) => row <= 1)) {
    throw new AfmlError('bad-input', 'The events are a 0 or a 1 for each bar', {
      option: 'events',
      remedy: 'Give the positions of the bars that are events',
    });
  }
  for (let i = 1; i < start.length; i++) if (start[i] < start[i - 1]) return start.sort();
  return start;
}

function valuesAt(start: Int32Array, series: Numbers | number, name: string, rows: number): Float64Array {
  const values = new Float64Array(start.length);
  if (typeof series === 'number') return values.fill(series);
  if (series.length !== rows) {
    throw new AfmlError('bad-input', `The ${name} has ${series.length} values for ${rows} bars`, {
      option: name,
      remedy: 'Give one value for each bar, not for each event',
    });
  }
  // As numbers, false would skip the event where the user may have meant a short.
  if (typeof series[0] === 'boolean') {
    throw new AfmlError('bad-input', `The ${name} holds true and false`, {
      option: name,
      remedy: 'Give numbers. A side is 1 for long, -1 for short and 0 for no call',
    });
  }
  const overBars = toFloat64(series);
  for (let i = 0; i < start.length; i++) values[i] = overBars[start[i]];
  return values;
}

/** Reads the target and the side at each event, and drops the events that they skip. */
export function selectBets({ bars, ...given }: TrackingChunk, minTarget: number | undefined, offset: number): Bets {
  const rows = bars.close.length;
  const start = ascendingEvents(given.events, rows);
  const target = valuesAt(start, given.target ?? NaN, 'target', rows);
  const side = given.side === undefined ? undefined : valuesAt(start, given.side, 'side', rows);
  const hasTarget = given.target !== undefined;
  const floor = minTarget ?? -Infinity;

  let count = 0;
  for (let i = 0; i < start.length; i++) {
    if (target[i] < 0 || target[i] === Infinity) {
      throw new AfmlError('bad-input', `The target at bar ${offset + start[i]} is ${target[i]}`, {
        option: 'target',
        value: target[i],
        remedy: 'Give a finite return that is not negative, such as a volatility, or NaN to skip the event',
      });
    }
    if ((hasTarget && !(target[i] > floor)) || (side && !side[i])) continue;
    start[count] = start[i];
    target[count] = target[i];
    if (side) side[count] = Math.sign(side[i]);
    count++;
  }
  if (count === start.length) return { start, target, side };
  return { start: start.slice(0, count), target: target.slice(0, count), side: side?.slice(0, count) };
}

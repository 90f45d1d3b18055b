import type { Note } from '@afml/core';
import type { Layout } from '../layout/layout.js';
import { fieldOf } from './prices.js';
import type { Rows } from './rows.js';

const RATIOS = [1.5, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 100];
/** Splits take effect between sessions. */
const SHORTEST_BREAK = 4 * 3_600_000;

function splitName(before: number, after: number): string | undefined {
  const jump = Math.max(before / after, after / before);
  // Ordinary crashes reach a third, so three-for-two must fit closely.
  const ratio = RATIOS.find((candidate) => Math.abs(jump / candidate - 1) < (candidate < 2 ? 0.01 : 0.06));
  if (ratio === undefined) return undefined;
  const [more, fewer] = ratio === 1.5 ? [3, 2] : [ratio, 1];
  return before > after ? `${more}-for-${fewer}` : `${fewer}-for-${more}`;
}

/** A note on overnight jumps by the ratio of a common share split. */
export function splitNote(rows: Rows, { kind, fields }: Layout): Note | undefined {
  const { time, instrument, instruments } = rows;
  const series = kind === 'panel' ? fields : kind === 'series' ? [] : [kind === 'bars' ? 'close' : 'price'];
  let message = '';
  let count = 0;
  for (const field of series) {
    const close = fieldOf(rows, field);
    const open = (kind === 'bars' && rows.values.get('open')) || close;
    const last = new Int32Array(Math.max(1, instruments.length)).fill(-1);
    for (let row = 0; row < time.length; row++) {
      if (!(close[row] > 0)) continue;
      const code = instrument ? instrument[row] : 0;
      const before = last[code];
      last[code] = row;
      if (before < 0 || time[row] - time[before] < SHORTEST_BREAK) continue;
      const split = Math.abs(open[row] / close[before] - 1) > 0.3 && splitName(close[before], open[row]);
      if (!split || count++ > 0) continue;
      const name = kind === 'panel' ? field : (instruments[code] ?? 'the price');
      const day = new Date(time[row]).toISOString().slice(0, 10);
      message = `On ${day} ${name} goes from ${close[before]} to ${open[row]}, which looks like an unadjusted ${split} split. If it is one, use adjusted prices or adjustForSplits.`;
    }
  }
  return count > 0 ? { code: 'possible-split', message, count } : undefined;
}

import { AfmlError } from '@afml/core';
import type { Layout } from '../layout/layout.js';
import { fieldOf } from './prices.js';
import type { Rows } from './rows.js';

/**
 * Buyers lift the price and sellers lower it. Coinbase and some others head the resting order's side `side`, which only
 * shows in prices that go the other way. That is refused and not corrected, so that a live feed is read like a file.
 */
export function checkSides(rows: Rows, { side: source, names }: Layout): void {
  const { time, side, instrument, instruments } = rows;
  if (!side || !source?.detected || source.meaning !== 'side') return;
  const price = fieldOf(rows, 'price');
  const last = new Int32Array(Math.max(1, instruments.length)).fill(-1);
  let moves = 0;
  let against = 0;
  for (let row = 0; row < time.length && moves < 10_000; row++) {
    const code = instrument ? instrument[row] : 0;
    const before = last[code];
    last[code] = row;
    // Trades at one time may be in any order.
    const agreement = before >= 0 && time[row] > time[before] ? side[row] * (price[row] - price[before]) : 0;
    if (agreement !== 0) moves++;
    if (agreement < 0) against++;
  }
  // Two in three, and five deviations more than chance would give.
  if (2 * against - moves <= Math.max(moves / 3, 5 * Math.sqrt(moves))) return;
  const column = names[source.column];
  const share = Math.round((100 * against) / moves);
  throw new AfmlError(
    'bad-file',
    `The price moves against this side ${share}% of the time, so it is hardly the aggressor's.`,
    {
      remedy: `If it is the resting order's, as at Coinbase, give --columns makerSide=${column}. To use it as it is, give --columns side=${column}.`,
      column,
      option: 'columns',
    },
  );
}

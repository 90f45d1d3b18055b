import { concatRows, type LabelerInput, takeRows, type TrackedBets, type TypedArray } from '@afml/core';
import { type BarrierRules, followBets, type Followed, noPendingTicks, type OpenBets, openBets } from './follow.js';
import type { PendingTicks } from './touch.js';

export interface Tracker {
  open: OpenBets | null;
  pending: PendingTicks;
}

export const newTracker = (): Tracker => ({ open: null, pending: noPendingTicks() });

function mapColumns(bets: OpenBets, change: (column: TypedArray, name: keyof OpenBets) => TypedArray): OpenBets {
  const names = Object.keys(bets) as (keyof OpenBets)[];
  return { ...bets, ...Object.fromEntries(names.map((name) => [name, change(bets[name], name)])) };
}

/**
 * Sorts bets by the bar that ended them, so that their order does not depend on the chunks. It is a counting sort,
 * which keeps ties in order of start. The bets that are still open come apart.
 */
function separate(
  start: Int32Array,
  followed: Followed,
  rows: number,
  offset: number,
): { closed: TrackedBets['closed']; stillOpen: Int32Array } {
  const { end, return: returns, exit } = followed;
  const stillOpen: number[] = [];
  const places = new Int32Array(rows + 1);
  for (let bet = 0; bet < end.length; bet++) {
    if (end[bet] < 0) stillOpen.push(bet);
    else places[end[bet] + 1]++;
  }
  for (let bar = 1, total = 0; bar <= rows; bar++) places[bar] = total += places[bar];

  const count = places[rows];
  const closed = {
    start: new Int32Array(count),
    end: new Int32Array(count),
    return: new Float64Array(count),
    exit: new Uint8Array(count),
  };
  for (let bet = 0; bet < end.length; bet++) {
    if (end[bet] < 0) continue;
    const place = places[end[bet]]++;
    closed.start[place] = start[bet];
    closed.end[place] = offset + end[bet];
    closed.return[place] = returns[bet];
    closed.exit[place] = exit[bet];
  }
  return { closed, stillOpen: new Int32Array(stillOpen) };
}

/** Opens the chunk's bets, follows them and the older ones through it, and keeps only those that stay open. */
export function trackBets(tracker: Tracker, input: LabelerInput, rules: BarrierRules): TrackedBets {
  const fresh = openBets(input, rules);
  const older = tracker.open;
  let bets = older ?? fresh;
  if (older && fresh.start.length > 0) bets = mapColumns(older, (column, name) => concatRows([column, fresh[name]]));

  const followed = followBets(bets, input, rules, tracker.pending);
  const { closed, stillOpen } = separate(bets.start, followed, input.bars.close.length, input.offset);
  if (stillOpen.length === 0) tracker.open = null;
  else if (bets !== older || closed.start.length > 0)
    tracker.open = mapColumns(bets, (column) => takeRows(column, stillOpen));
  return { opened: { start: fresh.start, profitPrice: fresh.profitPrice, stopPrice: fresh.stopPrice }, closed };
}

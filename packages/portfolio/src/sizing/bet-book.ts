import { AfmlError, lowerBound, type Numbers } from '@afml/core';

/** The next bars of one instrument. Positions count bars from the start of the stream, not of the chunk. */
export interface BetChunk {
  /** How many bars the chunk holds. */
  readonly bars: number;
  /** The bets that open on these bars, in order, at most one a bar. */
  readonly opened?: { readonly start: Numbers; readonly size: Numbers };
  /** Bets, named by their start, whose end is now known: no later than in the chunk that holds that end. */
  readonly closed?: { readonly start: Numbers; readonly end: Numbers };
}

/** The bets that are still open, in order of start. An end that is not yet known is infinite. */
export interface BetBook {
  nextBar: number;
  start: Float64Array;
  end: Float64Array;
  size: Float64Array;
}

export function emptyBook(): BetBook {
  return { nextBar: 0, start: new Float64Array(0), end: new Float64Array(0), size: new Float64Array(0) };
}

export interface ActiveBets {
  count: number;
  totalSize: number;
  long: number;
  short: number;
}

/**
 * Moves the book over a chunk, calling `visit` for each run of bars [from, to), counted within the chunk, on which the
 * same bets are active. The total is summed afresh whenever a bet ends, so it depends on those bets alone and never drifts.
 */
export function sweep(
  book: BetBook,
  chunk: BetChunk,
  visit: (from: number, to: number, bets: ActiveBets) => void,
): void {
  const bets = withChunk(book, chunk);
  const { start, end, size } = bets;
  const first = book.nextBar;
  const stop = first + chunk.bars;
  // The active bets are moved to the front of the columns, in order of start.
  const active: Tally = { count: 0, totalSize: 0, long: 0, short: 0, firstEnd: Infinity };
  let next = 0;
  let bar = first;
  do {
    for (; next < start.length && start[next] <= bar; next++) {
      const at = active.count++;
      start[at] = start[next];
      end[at] = end[next];
      size[at] = size[next];
      active.totalSize += size[at];
      active.firstEnd = Math.min(active.firstEnd, end[at]);
      countSide(active, size[at], 1);
    }
    if (active.firstEnd <= bar) dropEnded(active, bets, bar);
    const change = Math.min(active.firstEnd, next < start.length ? start[next] : stop);
    visit(bar - first, change - first, active);
    bar = change;
  } while (bar < stop);

  const kept = (values: Float64Array): Float64Array => values.slice(0, active.count);
  Object.assign(book, { nextBar: stop, start: kept(start), end: kept(end), size: kept(size) });
}

interface Tally extends ActiveBets {
  firstEnd: number;
}

function countSide(active: ActiveBets, size: number, change: 1 | -1): void {
  if (size > 0) active.long += change;
  else if (size < 0) active.short += change;
}

function dropEnded(active: Tally, { start, end, size }: Omit<BetBook, 'nextBar'>, bar: number): void {
  const { count } = active;
  let kept = 0;
  let total = 0;
  let firstEnd = Infinity;
  for (let bet = 0; bet < count; bet++) {
    const ends = end[bet];
    if (ends <= bar) {
      countSide(active, size[bet], -1);
      continue;
    }
    if (ends < firstEnd) firstEnd = ends;
    total += size[kept] = size[bet];
    start[kept] = start[bet];
    end[kept++] = ends;
  }
  active.count = kept;
  active.totalSize = total;
  active.firstEnd = firstEnd;
}

const NONE = { start: [], size: [], end: [] };

function refuse(problem: string): never {
  throw new AfmlError('bad-input', problem, {
    remedy:
      'Count bars from the start of the stream, open at most one bet a bar, and close each open bet once, in time',
  });
}

/** The open bets followed by the chunk's new ones, with the chunk's ends filled in. The book is left as it was. */
function withChunk(book: BetBook, { bars, opened = NONE, closed = NONE }: BetChunk): Omit<BetBook, 'nextBar'> {
  if (!(Number.isInteger(bars) && bars >= 0)) refuse(`A chunk cannot hold ${bars} bars`);
  if (opened.start.length !== opened.size.length || closed.start.length !== closed.end.length) {
    refuse('The columns of the opened or closed bets differ in length');
  }
  for (let i = 0, previous = book.nextBar - 1; i < opened.start.length; previous = opened.start[i++]) {
    const bar = opened.start[i];
    if (!(Number.isInteger(bar) && bar > previous && bar < book.nextBar + bars)) {
      refuse(`A bet opens at bar ${bar}, out of order or outside bars ${book.nextBar} to ${book.nextBar + bars - 1}`);
    }
    if (!Number.isFinite(opened.size[i])) refuse(`The bet that opens at bar ${bar} has size ${opened.size[i]}`);
  }

  const carried = book.start.length;
  const [start, end, size] = [book.start, book.end, book.size].map((values) => {
    const extended = new Float64Array(carried + opened.start.length);
    extended.set(values);
    return extended;
  });
  start.set(opened.start, carried);
  size.set(opened.size, carried);
  end.fill(Infinity, carried);
  for (let i = 0; i < closed.start.length; i++) {
    const bet = lowerBound(start, closed.start[i]);
    if (start[bet] !== closed.start[i] || end[bet] < Infinity) refuse(`No open bet starts at bar ${closed.start[i]}`);
    if (!(Number.isInteger(closed.end[i]) && closed.end[i] >= Math.max(start[bet], book.nextBar))) {
      refuse(`The bet from bar ${start[bet]} cannot end at bar ${closed.end[i]}, which has passed`);
    }
    end[bet] = closed.end[i];
  }
  return { start, end, size };
}

import { InstrumentStates, type Numbers, type Snapshot, type Stream } from '@afml/core';
import { emptyBook, sweep, type BetChunk } from './bet-book.js';

/**
 * A stream that gives, for each bar, the mean size of the bets active at its close (§10.4), and 0 when there are none.
 * A bet is active from bar `start` up to, but not on, bar `end`; one of size 0 counts towards the mean. The stream
 * keeps only the open bets, and any chunking gives the same output bit for bit.
 */
export function activeBetAverage(snapshot?: Snapshot): Stream<BetChunk, Float64Array> {
  const books = new InstrumentStates('active-bet-average', emptyBook, snapshot);
  return {
    push(chunk) {
      const averages = new Float64Array(Math.max(0, chunk.bars));
      sweep(books.of(''), chunk, (from, to, { count, totalSize }) => {
        if (count > 0) averages.fill(totalSize / count, from, to);
      });
      return averages;
    },
    snapshot: () => books.snapshot(),
  };
}

/** {@link activeBetAverage} over a whole series of `bars` bars, for bets whose ends are all known. */
export function averageActiveBets(
  bets: { readonly start: Numbers; readonly end: Numbers; readonly size: Numbers },
  { bars }: { readonly bars: number },
): Float64Array {
  return activeBetAverage().push({ bars, opened: bets, closed: bets });
}

/**
 * A stream that gives, for each bet that opens, how many long and short bets are then active, itself included: what
 * `BudgetSizer` and `MixtureSizer` need. It takes the chunks of {@link activeBetAverage}, with each side as the size.
 */
export function activeBetCounts(
  snapshot?: Snapshot,
): Stream<BetChunk, { activeLong: Int32Array; activeShort: Int32Array }> {
  const books = new InstrumentStates('active-bet-counts', emptyBook, snapshot);
  return {
    push(chunk) {
      const book = books.of('');
      const firstBar = book.nextBar;
      const starts = chunk.opened?.start ?? [];
      const activeLong = new Int32Array(starts.length);
      const activeShort = new Int32Array(starts.length);
      let bet = 0;
      sweep(book, chunk, (from, _to, { long, short }) => {
        if (starts[bet] !== firstBar + from) return;
        activeLong[bet] = long;
        activeShort[bet++] = short;
      });
      return { activeLong, activeShort };
    },
    snapshot: () => books.snapshot(),
  };
}

import type { Ticks } from '@afml/core';
import { mean, median } from '@afml/core/stats';

/** What the bad-print filter remembers about one instrument. */
export interface Tape {
  /** Of the latest print, good or bad. */
  time: number;
  prints: number;
  dropped: number;
  lastGood: number;
  /** A ring of the latest prints, bad ones included, so that the median follows a real jump. */
  recent: Float64Array;
  slot: number;
  /** Prints since the market last opened. */
  sinceOpen: number;
  /** Trailing mean of the price changes that are not zero, so at least one price step. */
  typicalMove: number;
  moves: number;
  /** The price changes of the warm-up. */
  earlyMoves: number[];
  typicalWait: number;
  /** The latest far move that proved real, and when it came, in prints. */
  jump: number;
  jumpAt: number;
  /** Whether it undid the one before. */
  bouncing: boolean;
}

export interface Limits {
  multiple: number;
  minMove: number;
  pause: number;
}

/** Prints that pass unjudged: at first, to learn the typical move; after an opening, to give the median a majority. */
const WARM_UP_PRINTS = 20;
const OPENING_PRINTS = 3;
/** Weight of the newest value in a trailing mean. */
const SMOOTHING = 0.01;
/** A move counts as at most this many typical ones: bad prints barely widen the limit, and a wilder market soon does. */
const LARGEST_MOVE = 5;
/** Prints after which a wide bounce that has not come back is forgotten. */
const BOUNCE_MEMORY = 500;
/** In a thin market every wait is long, so a pause must also last this many typical waits. */
const PAUSE_WAITS = 10;

export function newTape(window: number): Tape {
  return {
    time: -Infinity,
    prints: 0,
    dropped: 0,
    lastGood: NaN,
    recent: new Float64Array(window),
    slot: 0,
    sinceOpen: 0,
    typicalMove: 0,
    moves: 0,
    earlyMoves: [],
    typicalWait: 0,
    jump: NaN,
    jumpAt: 0,
    bouncing: false,
  };
}

/** Appends the rows of bad prints to `bad`. */
export function findBadPrints(tape: Tape, ticks: Ticks, from: number, to: number, limits: Limits, bad: number[]): void {
  const { recent } = tape;
  for (let row = from; row < to; row++) {
    const price = ticks.price[row];
    const wait = tape.prints > 0 ? ticks.time[row] - tape.time : 0;
    if (wait >= limits.pause && wait >= PAUSE_WAITS * tape.typicalWait) tape.sinceOpen = tape.slot = 0;

    const move = Math.abs(price - tape.lastGood);
    const limit = limitOf(tape.typicalMove, tape.lastGood, limits);
    const isJudged = tape.prints >= WARM_UP_PRINTS && tape.sinceOpen >= OPENING_PRINTS;
    if (move > limit && isJudged && !isRealJump(tape, price, limit)) {
      bad.push(row);
      tape.dropped++;
    } else {
      tape.lastGood = price;
    }

    if (tape.prints < WARM_UP_PRINTS) {
      if (move > 0) warmUp(tape, move, limits);
    } else if (move > 0) {
      const counted = limit > 0 ? Math.min(move, (LARGEST_MOVE * limit) / limits.multiple) : move;
      tape.typicalMove += (counted - tape.typicalMove) * newestWeight(++tape.moves);
    }
    tape.typicalWait += (wait - tape.typicalWait) * newestWeight(++tape.prints);
    tape.time = ticks.time[row];
    recent[tape.slot] = price;
    tape.slot = tape.slot + 1 < recent.length ? tape.slot + 1 : 0;
    if (tape.sinceOpen < recent.length) tape.sinceOpen++;
  }
}

/**
 * A far print is real if the trailing median has moved there too. Once two such jumps have undone each other, the
 * market is bouncing across a wide spread, and each further bounce is believed at once.
 */
function isRealJump(tape: Tape, price: number, limit: number): boolean {
  const jump = price - tape.lastGood;
  const undoes = Math.abs(jump + tape.jump) <= limit && tape.prints - tape.jumpAt <= BOUNCE_MEMORY;
  const isReal =
    (undoes && tape.bouncing) || Math.abs(price - median(tape.recent.subarray(0, tape.sinceOpen))) <= limit;
  if (isReal) {
    tape.jump = jump;
    tape.jumpAt = tape.prints;
    tape.bouncing = undoes;
  }
  return isReal;
}

/** The warm-up may hold a bad print itself, so its moves are capped at a limit set by their median. */
function warmUp(tape: Tape, move: number, limits: Limits): void {
  tape.moves = tape.earlyMoves.push(move);
  const cap = limitOf(median(tape.earlyMoves), tape.lastGood, limits);
  tape.typicalMove = mean(tape.earlyMoves.map((early) => Math.min(early, cap)));
}

function limitOf(typicalMove: number, price: number, { multiple, minMove }: Limits): number {
  return Math.max(multiple * typicalMove, minMove * Math.abs(price));
}

/** A plain mean at first, then an exponential one. */
const newestWeight = (count: number): number => (count * SMOOTHING < 1 ? 1 / count : SMOOTHING);

import type { Ticks } from '@afml/core';
import { median } from '@afml/core/stats';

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
  typicalWait: number;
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
/** A far print counts as this share of the limit: one barely widens it, and a wilder market soon does. */
const FAR_MOVE_SHARE = 0.2;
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
    typicalWait: 0,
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
    const limit = Math.max(limits.multiple * tape.typicalMove, limits.minMove * Math.abs(tape.lastGood));
    const isFar = move > limit && tape.prints >= WARM_UP_PRINTS;
    if (
      isFar &&
      tape.sinceOpen >= OPENING_PRINTS &&
      Math.abs(price - median(recent.subarray(0, tape.sinceOpen))) > limit
    ) {
      bad.push(row);
      tape.dropped++;
    } else {
      tape.lastGood = price;
    }

    if (move > 0) {
      const counted = isFar && limit > 0 ? FAR_MOVE_SHARE * limit : move;
      tape.typicalMove += (counted - tape.typicalMove) * newestWeight(++tape.moves);
    }
    tape.typicalWait += (wait - tape.typicalWait) * newestWeight(++tape.prints);
    tape.time = ticks.time[row];
    recent[tape.slot] = price;
    tape.slot = tape.slot + 1 < recent.length ? tape.slot + 1 : 0;
    if (tape.sinceOpen < recent.length) tape.sinceOpen++;
  }
}

/** A plain mean at first, then an exponential one. */
const newestWeight = (count: number): number => (count * SMOOTHING < 1 ? 1 / count : SMOOTHING);

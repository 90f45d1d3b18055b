import { DAY_MS } from '@afml/core';

/** Where an instrument's feed has got to. Rows that share a time are told apart by their count, the first of them and a digest of all. */
export interface FeedPosition {
  time: number;
  count: number;
  price: number;
  size: number;
  digest: number;
}

export type Admission = 'admitted' | 'replayed' | 'late' | 'malformed';

/** A time in microseconds, taken for milliseconds, lies beyond this. Admitting it would make every later row late. */
const LATEST_TIME = Date.UTC(9999, 0);

/** So would a mistyped year. No market is silent this long, and then trades ahead of the clock. */
const LEAP_MS = 35 * DAY_MS;
const isLeapPastNow = (previous: number, time: number): boolean =>
  time - previous > LEAP_MS && previous > -Infinity && time > Date.now() + DAY_MS;

const digestWith = (digest: number, place: number, price: number, size: number): number =>
  digest + place * price * (size + 1);

/**
 * Lets each of an instrument's rows through exactly once, and only if it is well formed and on time. After a resume, the
 * feed may carry on from where it stopped or start again from any earlier time: rows already seen are passed over.
 */
export class Gate {
  readonly position: FeedPosition;
  /** How many rows at the saved time may still be repeats, and whether the feed is known to have started again. */
  private repeats: number;
  private isReplaying = false;

  constructor(saved?: FeedPosition) {
    this.position = { time: -Infinity, count: 0, price: NaN, size: NaN, digest: 0, ...saved };
    this.repeats = this.position.count;
  }

  /**
   * Trades that share a time often share their price and size too. So when a resumed feed opens at the saved time, all
   * the rows in view decide whether it repeats that moment or carries on within it.
   */
  look(time: Float64Array, price: Float64Array, size?: Float64Array): void {
    const { position } = this;
    if (this.repeats === 0 || this.isReplaying || time[0] !== position.time) return;
    let digest = 0;
    let row = 0;
    for (; row < position.count && time[row] === position.time; row++)
      digest = digestWith(digest, row + 1, price[row], size?.[row] ?? 0);
    const differs = row === position.count ? digest !== position.digest : time[row] > position.time;
    if (differs) this.repeats = 0;
  }

  admit(time: number, price: number, size: number): Admission {
    if (!(Math.abs(time) < LATEST_TIME && price > 0 && size >= 0 && price * (size + 1) < Infinity)) return 'malformed';
    const { position } = this;
    if (this.repeats > 0 && this.isRepeat(time, price, size)) return 'replayed';
    if (time < position.time) return 'late';
    if (isLeapPastNow(position.time, time)) return 'malformed';
    if (time === position.time) {
      position.count++;
    } else {
      position.time = time;
      position.count = 1;
      position.price = price;
      position.size = size;
      position.digest = 0;
    }
    position.digest = digestWith(position.digest, position.count, price, size);
    return 'admitted';
  }

  private isRepeat(time: number, price: number, size: number): boolean {
    const { position } = this;
    if (time < position.time) return (this.isReplaying = true);
    this.isReplaying =
      time === position.time && (this.isReplaying || (price === position.price && size === position.size));
    this.repeats = this.isReplaying ? this.repeats - 1 : 0;
    return this.isReplaying;
  }
}

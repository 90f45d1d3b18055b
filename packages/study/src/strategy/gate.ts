import { DAY_MS } from '@afml/core';

/** Where an instrument's feed has got to. Rows that share a time are told apart by their count, the first of them and a digest of all. */
export interface FeedPosition {
  time: number;
  count: number;
  price: number;
  size: number;
  digest: number;
  /** Whether the first row of a moment has ever been followed, in that moment, by one of the same price and size. */
  hasTwins: boolean;
}

/** What all instruments' gates know about a resumed feed. */
export interface Resumption {
  /** As the user states it. */
  readonly feed?: 'continues' | 'replays';
  /** Some instrument's rows have gone back in time. */
  wentBack: boolean;
  /** Hears of a row at this time that may be new or a repeat, and was taken as new. */
  onDoubt(time: number): void;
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
  private isReplaying: boolean;
  private readonly resumption: Resumption;

  constructor(resumption: Resumption, saved?: FeedPosition) {
    this.position = { time: -Infinity, count: 0, price: NaN, size: NaN, digest: 0, hasTwins: false, ...saved };
    this.resumption = resumption;
    this.repeats = resumption.feed === 'continues' ? 0 : this.position.count;
    this.isReplaying = resumption.feed === 'replays';
  }

  /**
   * Trades that share a time often share their price and size too. So when a resumed feed opens at the saved time, all
   * the rows in view are compared with those seen then, and any difference shows that it carries on.
   */
  look(time: Float64Array, price: Float64Array, size?: Float64Array): void {
    const { position } = this;
    if (this.repeats === 0) return;
    this.resumption.wentBack ||= time[0] < position.time;
    if (this.isReplaying || time[0] !== position.time) return;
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
      position.hasTwins ||= price === position.price && size === position.size;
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
    if (time < position.time) return (this.isReplaying = this.resumption.wentBack = true);
    this.isReplaying = time === position.time && (this.isReplaying || this.repeatsMoment(price, size));
    this.repeats = this.isReplaying ? this.repeats - 1 : 0;
    return this.isReplaying;
  }

  /** In a feed with bursts of identical trades, one more of them is no sign that it has started again. */
  private repeatsMoment(price: number, size: number): boolean {
    const { position, resumption } = this;
    if (price !== position.price || size !== position.size) return false;
    if (resumption.wentBack || !position.hasTwins) return true;
    resumption.onDoubt(position.time);
    return false;
  }
}

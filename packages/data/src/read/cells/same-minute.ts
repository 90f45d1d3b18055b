const POINT = 46;
const ZERO = 48;
const nanosPerUnit = Int32Array.from({ length: 10 }, (_, digits) => 10 ** (9 - digits));

/** The minute of a stamp, and where the stamp has its seconds. */
export interface Minute {
  /** NaN if the stamp has no seconds after a colon. */
  time: number;
  /** Characters before the seconds, and after their fraction. */
  before: number;
  after: number;
}

/** A stamp that was read in full, and its place in some bytes. */
export interface KnownStamp extends Minute {
  bytes: DataView;
  start: number;
  end: number;
}

function sameBytes(bytes: DataView, first: number, second: number, length: number): boolean {
  let at = 0;
  for (; at + 4 <= length; at += 4) if (bytes.getInt32(first + at, true) !== bytes.getInt32(second + at, true)) break;
  while (at < length && bytes.getUint8(first + at) === bytes.getUint8(second + at)) at++;
  return at === length;
}

/** The value of up to nine digits, or −1. */
function digitsAt(bytes: DataView, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = bytes.getUint8(at) ^ ZERO;
    if (digit > 9) return -1;
    value = (Math.imul(value, 10) + digit) | 0;
  }
  return value;
}

/**
 * The time of a stamp that differs from a known one, in the same bytes, only in its seconds; otherwise NaN. Most ticks
 * share their minute with the one before.
 */
export function withinMinute(known: KnownStamp, start: number, end: number): number {
  const { bytes, before, after } = known;
  const point = start + before + 2;
  const places = end - after - point - 1;
  if (places !== -1 && !(places >= 1 && places <= 9 && bytes.getUint8(point) === POINT)) return NaN;
  if (!sameBytes(bytes, known.start, start, before) || !sameBytes(bytes, known.end - after, end - after, after))
    return NaN;
  const seconds = digitsAt(bytes, point - 2, point);
  const fraction = digitsAt(bytes, point + 1, end - after);
  if (seconds < 0 || seconds > 59 || fraction < 0) return NaN;
  return known.time + seconds * 1000 + (fraction * nanosPerUnit[Math.max(0, places)]) / 1e6;
}

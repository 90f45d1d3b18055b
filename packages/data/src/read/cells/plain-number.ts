const MOST_BYTES = 22;
const MINUS = 45;
const powersOfTen = Float64Array.from({ length: MOST_BYTES }, (_, power) => Number(`1e${power}`));

/**
 * The value of ASCII digits with at most a leading minus and one `mark` (a character code). NaN for any other text, and
 * for more digits than a float64 holds exactly.
 */
export function plainNumberAt(bytes: DataView, start: number, end: number, mark: number): number {
  if (end <= start || end - start > MOST_BYTES) return NaN;
  const first = bytes.getUint8(start) === MINUS ? start + 1 : start;
  let digits = 0;
  let places = -1;
  for (let at = first; at < end;) {
    // Four digits at a time. Adding 0x76 sets the top bit of any byte above nine.
    const four = at + 4 <= end ? bytes.getInt32(at, true) ^ 0x30303030 : -1;
    if (((four | (four + 0x76767676)) & 0x80808080) === 0) {
      const pairs = (Math.imul(four, 10) + (four >> 8)) & 0xff00ff;
      digits = digits * 1e4 + (Math.imul(pairs, 0x640001) >> 16);
      at += 4;
      continue;
    }
    const code = bytes.getUint8(at++);
    if ((code ^ 0x30) <= 9) digits = digits * 10 + (code ^ 0x30);
    else if (code === mark && places < 0) places = end - at;
    else return NaN;
  }
  if (end - first === (places < 0 ? 0 : 1) || digits > Number.MAX_SAFE_INTEGER) return NaN;
  // Both operands are exact, so the quotient is the correctly rounded value.
  const value = places < 0 ? digits : digits / powersOfTen[places];
  return first === start ? value : -value;
}

const scratch = new DataView(new ArrayBuffer(MOST_BYTES));

/** As {@link plainNumberAt}, for text whose bytes are not at hand. */
export function plainNumberOf(text: string, mark: number): number {
  if (text.length > MOST_BYTES) return NaN;
  for (let at = 0; at < text.length; at++) scratch.setUint8(at, Math.min(text.charCodeAt(at), 255));
  return plainNumberAt(scratch, 0, text.length, mark);
}

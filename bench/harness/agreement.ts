/** Throws unless the two sides agree to `tolerance`, relative above 1 and absolute below. NaN equals NaN. */
export function assertClose(ours: ArrayLike<number>, theirs: ArrayLike<number>, tolerance = 1e-9): void {
  if (ours.length !== theirs.length) throw new Error(`${ours.length} values against the peer's ${theirs.length}`);
  if (ours.length === 0) throw new Error('there are no values to compare');
  for (let i = 0; i < ours.length; i++) {
    const close = Math.abs(ours[i] - theirs[i]) / Math.max(1, Math.abs(theirs[i])) <= tolerance;
    if (!close && !Object.is(ours[i], theirs[i])) {
      throw new Error(`value ${i} is ${ours[i]} against the peer's ${theirs[i]}`);
    }
  }
}

/** Throws unless the two sides are equal, value for value. */
export function assertSame(ours: ArrayLike<number>, theirs: ArrayLike<number>): void {
  assertClose(ours, theirs, 0);
}

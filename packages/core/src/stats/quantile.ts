/** {@link quantile} of values that are already in ascending order; copies nothing. */
export function quantileOfSorted(sorted: ArrayLike<number>, p: number): number {
  // Typed arrays sort NaN last.
  if (sorted.length === 0 || !(p >= 0 && p <= 1) || Number.isNaN(sorted[sorted.length - 1])) return NaN;
  const position = p * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  const above = sorted[Math.ceil(position)];
  return below === above ? below : below + (position - Math.floor(position)) * (above - below);
}

/** The p-quantile, interpolated linearly as NumPy does by default. Sorts a copy. NaN if empty or if any value is NaN. */
export function quantile(values: ArrayLike<number>, p: number): number {
  return quantileOfSorted(new Float64Array(values).sort(), p);
}

/** The middle value, or the mean of the middle two. */
export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5);
}

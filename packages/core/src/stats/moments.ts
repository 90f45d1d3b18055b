/** The sum, with Neumaier's compensation so that small terms survive beside large ones. NaN is never skipped. */
export function sum(values: ArrayLike<number>): number {
  let total = 0;
  let lost = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    const next = total + value;
    lost += Math.abs(total) >= Math.abs(value) ? total - next + value : value - next + total;
    total = next;
  }
  return Number.isFinite(total) ? total + lost : total;
}

/** The arithmetic mean; NaN of nothing. A constant series gives exactly that constant, and so exactly no variance. */
export function mean(values: ArrayLike<number>): number {
  const first = values[0];
  let same = 1;
  while (same < values.length && values[same] === first) same++;
  return same === values.length ? first : sum(values) / values.length;
}

/** The covariance of two series of one length, about their means, divided by n − `ddof` (default 1). */
export function covariance(x: ArrayLike<number>, y: ArrayLike<number>, { ddof = 1 }: { ddof?: number } = {}): number {
  if (x.length !== y.length || x.length <= ddof) return NaN;
  const meanX = mean(x);
  const meanY = y === x ? meanX : mean(y);
  let products = 0;
  for (let i = 0; i < x.length; i++) products += (x[i] - meanX) * (y[i] - meanY);
  return products / (x.length - ddof);
}

/** The variance in two passes, divided by n − `ddof`: 1 (the default) for a sample, 0 for a population. */
export function variance(values: ArrayLike<number>, options?: { ddof?: number }): number {
  return covariance(values, values, options);
}

/** The square root of {@link variance}. */
export function standardDeviation(values: ArrayLike<number>, options?: { ddof?: number }): number {
  return Math.sqrt(variance(values, options));
}

/** Pearson's correlation, clipped to [−1, 1]. NaN when either series is constant. */
export function correlation(x: ArrayLike<number>, y: ArrayLike<number>): number {
  return Math.max(-1, Math.min(1, covariance(x, y) / (standardDeviation(x) * standardDeviation(y))));
}

export interface Moments {
  count: number;
  mean: number;
  /** Divided by n − 1. */
  variance: number;
  /** From population moments. NaN for a constant series. */
  skewness: number;
  /** Raw, so 3 for a normal distribution; from population moments. NaN for a constant series. */
  kurtosis: number;
}

/** The first four moments, in the conventions that the probabilistic Sharpe ratio expects. */
export function moments(values: ArrayLike<number>): Moments {
  const count = values.length;
  const centre = mean(values);
  let second = 0;
  let third = 0;
  let fourth = 0;
  for (let i = 0; i < count; i++) {
    const deviation = values[i] - centre;
    const square = deviation * deviation;
    second += square;
    third += square * deviation;
    fourth += square * square;
  }
  const spread = second / count;
  return {
    count,
    mean: centre,
    variance: count > 1 ? second / (count - 1) : NaN,
    skewness: third / count / spread ** 1.5,
    kurtosis: fourth / count / spread ** 2,
  };
}

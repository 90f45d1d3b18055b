const LOG_ROOT_TWO_PI = 0.5 * Math.log(2 * Math.PI);

/** Beyond this, the series would lose the tail to cancellation and the continued fraction converges quickly. */
const TAIL = 2.5;

/** The standard normal density. */
export function normalDensity(x: number): number {
  return Math.exp(-0.5 * x * x - LOG_ROOT_TWO_PI);
}

/** (Φ(x) − ½) / φ(x) = x + x³/3 + x⁵/(3·5) + …, whose terms all have one sign. */
function centralRatio(x: number): number {
  const square = x * x;
  let total = x;
  for (let term = x, odd = 3; Math.abs(term) > 1e-17 * Math.abs(total); odd += 2) {
    term *= square / odd;
    total += term;
  }
  return total;
}

/** Mills' ratio Φ(−x) / φ(x) for x ≥ TAIL, by Laplace's continued fraction. */
function tailRatio(x: number): number {
  let denominator = x;
  for (let depth = Math.ceil(12 + 450 / (x * x)); depth >= 1; depth--) denominator = x + depth / denominator;
  return 1 / denominator;
}

/**
 * The standard normal distribution function Φ. The lower tail keeps its relative precision until it underflows, so
 * write an upper tail as `normalCdf(-x)`. Infinities give 0 and 1.
 */
export function normalCdf(x: number): number {
  if (Number.isNaN(x)) return NaN;
  if (Math.abs(x) < TAIL) return 0.5 + normalDensity(x) * centralRatio(x);
  const tail = normalDensity(x) * tailRatio(Math.abs(x));
  return x < 0 ? tail : 1 - tail;
}

/**
 * The inverse of {@link normalCdf}, for any probability that a float64 holds. 0 and 1 give the infinities, and
 * anything outside gives NaN. Write an upper quantile as `-normalQuantile(tail)`, since `1 - tail` rounds.
 */
export function normalQuantile(p: number): number {
  if (!(p >= 0 && p <= 1)) return NaN;
  if (p > 0.5) return -normalQuantile(1 - p);
  if (p === 0.5) return 0;
  if (p === 0) return -Infinity;

  // log Φ is concave and this start lies below the root, so Newton's steps rise to it without overshooting.
  const logP = Math.log(p);
  let x = -Math.sqrt(-2 * (logP + Math.LN2));
  for (let iteration = 0; iteration < 50; iteration++) {
    const ratio = x <= -TAIL ? tailRatio(-x) : normalCdf(x) / normalDensity(x);
    const step = (logP - (Math.log(ratio) - 0.5 * x * x - LOG_ROOT_TWO_PI)) * ratio;
    x += step;
    if (Math.abs(step) < 1e-9) break;
  }
  return x;
}

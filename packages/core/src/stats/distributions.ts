import { logGamma } from './gamma.js';
import { normalCdf } from './normal.js';

const TINY = 1e-300;

/** The regularised incomplete beta function Iₓ(a, b). The caller gives y = 1 − x too, which it knows unrounded. */
function incompleteBeta(x: number, y: number, a: number, b: number): number {
  return x > (a + 1) / (a + b + 2) ? 1 - betaTail(y, x, b, a) : betaTail(x, y, a, b);
}

/** Iₓ(a, b) below the mode, where its continued fraction (evaluated by Lentz's method) needs O(√max(a, b)) terms. */
function betaTail(x: number, y: number, a: number, b: number): number {
  if (x === 0) return 0;
  let fraction = 1;
  let numerator = 1;
  let denominator = 0;
  for (let k = 1, change = 0; Math.abs(change - 1) > 1e-15; k++) {
    const m = k >> 1;
    const term = (x * (k % 2 === 1 ? -(a + m) * (a + b + m) : m * (b - m))) / ((a + k - 1) * (a + k));
    denominator = 1 / (1 + term * denominator || TINY);
    numerator = 1 + term / numerator || TINY;
    change = numerator * denominator;
    fraction *= change;
  }
  const logFront = a * Math.log(x) + b * Math.log(y) + logGamma(a + b) - logGamma(a) - logGamma(b);
  return Math.exp(logFront) / (a * fraction);
}

/** Student's t distribution function. The degrees of freedom may be fractional or infinite. */
export function studentTCdf(t: number, degreesOfFreedom: number): number {
  if (Number.isNaN(t) || !(degreesOfFreedom > 0)) return NaN;
  // From here on the normal limit is closer than the difference of log-gammas can resolve.
  if (degreesOfFreedom > 1e8) return normalCdf(t);
  const ratio = (t * t) / degreesOfFreedom;
  const tail = 0.5 * incompleteBeta(1 / (1 + ratio), 1 / (1 + 1 / ratio), degreesOfFreedom / 2, 0.5);
  return t > 0 ? 1 - tail : tail;
}

/** The probability of at most `successes` in `trials` independent draws that each succeed with probability `p`. */
export function binomialCdf(successes: number, trials: number, p: number): number {
  if (Number.isNaN(successes) || !(Number.isInteger(trials) && trials >= 0 && p >= 0 && p <= 1)) return NaN;
  if (successes < 0) return 0;
  if (successes >= trials) return 1;
  const whole = Math.floor(successes);
  return incompleteBeta(1 - p, p, trials - whole, whole + 1);
}

import { AfmlError, type Numbers } from '@afml/core';

/** Tau with ranks taken from `first`, whose ties `second` breaks. */
function rankedTau(first: Numbers, second: Numbers): number {
  const order = Array.from(first, (_, i) => i).sort((i, j) => first[j] - first[i] || second[j] - second[i]);
  let agreement = 0;
  let untiedFirst = 0;
  let untiedSecond = 0;
  for (let high = 0; high < order.length; high++) {
    for (let low = high + 1; low < order.length; low++) {
      const weight = 1 / (high + 1) + 1 / (low + 1);
      const signFirst = Math.sign(first[order[high]] - first[order[low]]);
      const signSecond = Math.sign(second[order[high]] - second[order[low]]);
      agreement += weight * signFirst * signSecond;
      untiedFirst += weight * Math.abs(signFirst);
      untiedSecond += weight * Math.abs(signSecond);
    }
  }
  return agreement === 0 ? 0 : agreement / Math.sqrt(untiedFirst * untiedSecond);
}

/**
 * Kendall's rank correlation, with agreement among the largest values counting most (§8.4.2). A pair at ranks r and
 * s, from 0, weighs 1/(r + 1) + 1/(s + 1); the result is the mean of ranking by `a` and by `b`, as in SciPy's
 * `weightedtau`. It is 0 when either list is constant.
 */
export function weightedKendallTau(a: Numbers, b: Numbers): number {
  if (a.length !== b.length || ![a, b].every((values) => Array.from(values).every(Number.isFinite))) {
    throw new AfmlError('bad-input', `Cannot correlate these lists of ${a.length} and ${b.length} values.`, {
      remedy: 'Give two lists of finite numbers, of the same length.',
    });
  }
  return (rankedTau(a, b) + rankedTau(b, a)) / 2;
}

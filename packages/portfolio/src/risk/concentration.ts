import { AfmlError, type Numbers } from '@afml/core';
import { dot } from '@afml/core/linalg';
import { sum } from '@afml/core/stats';

export interface Concentration {
  /** The Herfindahl index: the sum of squared shares. */
  readonly herfindahl: number;
  /** Its inverse: how many equal holdings would be as concentrated. */
  readonly effectiveAssets: number;
  readonly largest: number;
  readonly topFive: number;
}

/** How concentrated weights or risk contributions are, by their shares of the absolute total. */
export function concentration(weights: Numbers): Concentration {
  const sizes = Float64Array.from(weights, Math.abs).sort().reverse();
  const total = sum(sizes);
  if (!(total > 0)) {
    throw new AfmlError('bad-input', `The weights' absolute total is ${total}`, {
      remedy: "Pass an array of finite weights, such as an allocation's weightVector",
    });
  }
  const shares = sizes.map((size) => size / total);
  const herfindahl = dot(shares, shares);
  return { herfindahl, effectiveAssets: 1 / herfindahl, largest: shares[0], topFive: sum(shares.subarray(0, 5)) };
}

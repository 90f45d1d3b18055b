import { AfmlError, defineSizer } from '@afml/core';
import { normalCdf } from '@afml/core/stats';
import { z } from 'zod';
import { checkedCounts, followNetPosition } from './budget.js';
import { fitGaussianMixture, type GaussianMixture } from './ef3m.js';

/**
 * The position for `netBets` more long than short bets (§10.2), given their distribution F: (F(c) − F(0)) / (1 − F(0))
 * when long, (F(c) − F(0)) / F(0) when short. The less likely a still stronger signal is, the less is held in reserve.
 */
export function sizeFromMixture(netBets: number, mixture: GaussianMixture): number {
  const { mean1, mean2, deviation1, deviation2, p1 } = mixture;
  if (!(Number.isFinite(netBets + mean1 + mean2) && deviation1 > 0 && deviation2 > 0 && p1 >= 0 && p1 <= 1)) {
    throw new AfmlError('bad-input', 'A mixture size needs a finite count and a valid mixture', {
      remedy: 'Give finite means, positive deviations and a weight from 0 to 1, as fitGaussianMixture does',
    });
  }
  if (netBets === 0) return 0;
  const side = Math.sign(netBets);
  const beyond = (count: number): number =>
    p1 * normalCdf((side * (mean1 - count)) / deviation1) + (1 - p1) * normalCdf((side * (mean2 - count)) / deviation2);
  const onThisSide = beyond(0);
  return onThisSide > 0 ? side * (1 - beyond(netBets) / onThisSide) : side;
}

interface MixtureState {
  count: number;
  /** Σc to Σc⁵ of the net counts so far. */
  powerSums: Float64Array;
  mixture: GaussianMixture | null;
}

function learn(state: MixtureState, netBets: number, refitEvery: number): void {
  for (let k = 0; k < state.powerSums.length; k++) state.powerSums[k] += netBets ** (k + 1);
  if (++state.count % refitEvery !== 0) return;
  const moments = state.powerSums.map((total) => total / state.count);
  if (moments[1] - moments[0] ** 2 > 1e-9) state.mixture = fitGaussianMixture(moments);
}

/**
 * {@link sizeFromMixture} for each call, with the mixture fitted by EF3M to earlier calls only; the book fits the whole
 * sample. Until there is a fit, which needs `refitEvery` calls whose net counts differ, it holds half a position.
 */
export const MixtureSizer = defineSizer({
  id: 'mixture-sizer',
  version: 1,
  description: 'Bets by how rare the present balance of long and short bets has been',
  module: import.meta.url,
  schema: z.strictObject({
    refitEvery: z.int().min(10).default(100).describe('The number of calls between fits of the mixture'),
  }),
  init: (): MixtureState => ({ count: 0, powerSums: new Float64Array(5), mixture: null }),
  step(state, signals, { refitEvery }) {
    const { activeLong, activeShort } = checkedCounts(signals, signals.side.length);
    const net = Float64Array.from(activeLong, (long, i) => {
      const netBets = long - activeShort[i];
      const size = state.mixture ? sizeFromMixture(netBets, state.mixture) : Math.sign(netBets) / 2;
      learn(state, netBets, refitEvery);
      return size;
    });
    return followNetPosition(signals, net);
  },
});

import { AfmlError, defineIndicator, type Bars, type Frame, type Numbers } from '@afml/core';
import { mean } from '@afml/core/stats';
import { z } from 'zod';
import { requireNonNegative, requireSomeValue } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onInputs } from '../formula/indicator.js';
import { bars } from '../formula/options.js';
import { sumState, windowSum, type BlockState } from '../window/blocks.js';
import { missing } from '../window/history.js';
import { flowInput, flowOptions } from './signed-volume.js';

/** A bucket this close to full, relative to its size, is full but for rounding. */
const FULL = 1 - 1e-9;

interface Buckets {
  /** 0 until it is known. */
  size: number;
  filled: number;
  net: number;
  imbalances: BlockState;
  latest: number;
  /** The opening bars, held until their volume has set the size. */
  opening: { signedVolume: number[]; volume: number[] };
}

/** Pours each bar into buckets, and gives the VPIN as of the last bucket that it filled. */
function pour(state: Buckets, signedVolume: Numbers, volume: Numbers, window: number): Float64Array {
  const { size } = state;
  const closed: number[] = [];
  const result = new Float64Array(volume.length);
  for (let i = 0; i < volume.length; i++) {
    // A bar of more than a window of buckets overwrites the whole window anyway.
    const excess = Math.max(0, Math.floor(volume[i] / size) - window - 1) * size;
    const direction = signedVolume[i] / volume[i];
    for (let left = Math.min(volume[i] - excess, (window + 2) * size); left > 0;) {
      const poured = Math.min(left, size - state.filled);
      left -= poured;
      state.net += direction * poured;
      state.filled += poured;
      if (state.filled < FULL * size) break;
      closed.push(Math.abs(state.net) / state.filled);
      state.net = state.filled = 0;
    }
    result[i] = closed.length;
  }
  const sums = windowSum(state.imbalances, new Float64Array(closed));
  for (let i = 0; i < result.length; i++) {
    if (result[i] > 0) state.latest = Math.min(1, sums[result[i] - 1] / window);
    result[i] = state.latest;
  }
  return result;
}

const toxicity = formula({
  name: 'vpin',
  options: {
    window: bars(1).default(50).describe('Volume buckets in the rolling window.'),
    bucketVolume: z
      .number()
      .positive()
      .optional()
      .describe('The volume of a bucket. By default the mean volume of the first `window` bars.'),
  },
  tags: ({ window, bucketVolume }) => (bucketVolume ? [window, bucketVolume] : [window]),
  warmUp: ({ window, bucketVolume }) => (bucketVolume ? 0 : window - 1),
  memory: ({ window }) => window,
  init: ({ window, bucketVolume = 0 }): Buckets => ({
    size: bucketVolume,
    filled: 0,
    net: 0,
    imbalances: sumState(window),
    latest: NaN,
    opening: { signedVolume: [], volume: [] },
  }),
  step(state, [signedVolume, volume], { window }) {
    requireNonNegative('vpin', 'volume', volume);
    if (state.size > 0) return [pour(state, signedVolume, volume, window)];
    const result = missing(volume.length);
    const { opening } = state;
    for (let i = 0; i < volume.length; i++) {
      // Some files begin with years of no volume.
      if (opening.volume.length === 0 && volume[i] === 0) continue;
      opening.signedVolume.push(signedVolume[i]);
      if (opening.volume.push(volume[i]) < window) continue;
      state.size = mean(opening.volume);
      result[i] = pour(state, opening.signedVolume.splice(0), opening.volume.splice(0), window)[window - 1];
      result.set(pour(state, signedVolume.subarray(i + 1), volume.subarray(i + 1), window), i + 1);
      break;
    }
    return [result];
  },
});

/**
 * The volume-synchronised probability of informed trading (§19.5.2): the mean of |buys − sells| / volume over the last
 * `window` buckets of equal volume. A bar that straddles buckets is split between them in proportion.
 * It is NaN until `window` buckets are full, and holds its value while there is no volume.
 */
export function vpin(
  { signedVolume, volume }: { signedVolume: Numbers; volume?: Numbers },
  options: OptionsOf<typeof toxicity> = {},
): Float64Array {
  const [values] = evaluate(toxicity, { signedVolume, volume }, options);
  if (!Number.isNaN(values[values.length - 1])) return values;
  throw new AfmlError(
    'not-enough-data',
    `vpin needs ${options.window ?? 50} full buckets, and the volume of these ${values.length} rows does not fill them.`,
    {
      remedy: 'Use a smaller bucketVolume, a shorter window or more data.',
    },
  );
}

const VpinStream = defineIndicator({
  id: 'vpin',
  version: 1,
  description: 'Order-flow toxicity on volume buckets.',
  module: import.meta.url,
  ...onInputs(toxicity, flowOptions),
  needs: () => ['volume'],
  inputs: (options) => [flowInput(options), 'volume'],
});

/** {@link vpin} as an indicator. */
export class Vpin extends VpinStream {
  override transform(bars: Bars): Frame {
    return requireSomeValue(super.transform(bars));
  }
}

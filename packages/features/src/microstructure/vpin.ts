import { AfmlError, defineIndicator, type Bars, type Frame, type Numbers } from '@afml/core';
import { mean } from '@afml/core/stats';
import { z } from 'zod';
import { requireNonNegative, requireSomeValue } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf, type Parsed } from '../formula/formula.js';
import { onInputs } from '../formula/indicator.js';
import { bars } from '../formula/options.js';
import { sumState, windowSum, type BlockState } from '../window/blocks.js';
import { missing } from '../window/history.js';
import { flowInput, flowOptions } from './signed-volume.js';

/** A bucket this close to full, relative to its size, is full but for rounding. */
const FULL = 1 - 1e-9;
/** The usual volume of a bar is a mean over this many windows, so that a busy spell still speeds up the clock. */
const USUAL_WINDOWS = 20;
/** An automatic bucket is resized when the usual volume is this many times larger or smaller. */
const DRIFT = 2;

const vpinOptions = {
  window: bars(1).default(50).describe('Volume buckets in the rolling window.'),
  bucketVolume: z
    .number()
    .positive()
    .optional()
    .describe("The volume of a bucket. By default a bar's usual volume, from the bars so far."),
};

interface Buckets {
  /** 0 until it is known. */
  size: number;
  /** For an automatic size: the mean volumes of the last windows of bars that traded, and the unfinished one. */
  recent?: { means: number[]; total: number; bars: number };
  filled: number;
  net: number;
  imbalances: BlockState;
  latest: number;
  /** The opening bars, held until their volume has set the size. */
  opening: { signedVolume: number[]; volume: number[] };
}

/** Under a fixed size, growing volume would shrink the window to one bar, and falling volume would freeze it. */
function followVolume(state: Buckets, volume: number, window: number): void {
  const recent = (state.recent ??= { means: [state.size], total: 0, bars: 0 });
  recent.total += volume;
  if (++recent.bars < window) return;
  recent.means = [...recent.means, recent.total / window].slice(-USUAL_WINDOWS);
  recent.total = recent.bars = 0;
  // The busiest tenth is left out, so that freak bars do not set the size.
  const usual = mean(recent.means.toSorted((a, b) => b - a).slice(Math.ceil(recent.means.length / 10)));
  if (usual > DRIFT * state.size || DRIFT * usual < state.size) state.size = usual;
}

/** Pours each bar into buckets, and gives the VPIN as of the last bucket that it filled. */
function pour(
  state: Buckets,
  signedVolume: Numbers,
  volume: Numbers,
  { window, bucketVolume }: Parsed<typeof vpinOptions>,
): Float64Array {
  const closed: number[] = [];
  const result = new Float64Array(volume.length);
  for (let i = 0; i < volume.length; i++) {
    const { size } = state;
    // A bar of more than a window of buckets overwrites the whole window anyway.
    const excess = Math.max(0, Math.floor(volume[i] / size) - window - 1) * size;
    const direction = signedVolume[i] / volume[i];
    for (let left = Math.min(volume[i] - excess, (window + 2) * size); left > 0;) {
      const poured = Math.min(left, Math.max(0, size - state.filled));
      left -= poured;
      state.net += direction * poured;
      state.filled += poured;
      if (state.filled < FULL * size) break;
      closed.push(Math.abs(state.net) / state.filled);
      state.net = state.filled = 0;
    }
    result[i] = closed.length;
    if (!bucketVolume && volume[i] > 0) followVolume(state, volume[i], window);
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
  options: vpinOptions,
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
  step(state, [signedVolume, volume], options) {
    const { window } = options;
    requireNonNegative('vpin', 'volume', volume);
    if (state.size > 0) return [pour(state, signedVolume, volume, options)];
    const result = missing(volume.length);
    const { opening } = state;
    for (let i = 0; i < volume.length; i++) {
      // Some files begin with years of no volume.
      if (opening.volume.length === 0 && volume[i] === 0) continue;
      opening.signedVolume.push(signedVolume[i]);
      if (opening.volume.push(volume[i]) < window) continue;
      state.size = mean(opening.volume);
      // These bars set the size, so they fill exactly one window.
      const fixed = { window, bucketVolume: state.size };
      result[i] = pour(state, opening.signedVolume.splice(0), opening.volume.splice(0), fixed)[window - 1];
      result.set(pour(state, signedVolume.subarray(i + 1), volume.subarray(i + 1), options), i + 1);
      break;
    }
    return [result];
  },
});

/**
 * The volume-synchronised probability of informed trading (§19.5.2): the mean of |buys − sells| / volume over the last
 * `window` buckets of equal volume. A bar that straddles buckets is split between them in proportion.
 * By default a bucket is the mean volume of the first `window` bars, resized whenever the usual volume doubles or halves.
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

import type { Random } from '@afml/core';

/** Moves a random choice of `count` of the features from `first` onward into the places that begin at `first`. */
export function drawFeatures(features: Int32Array, first: number, count: number, random: Random): void {
  for (let i = first; i < first + count; i++) {
    const pick = i + random.int(features.length - i);
    const feature = features[pick];
    features[pick] = features[i];
    features[i] = feature;
  }
}

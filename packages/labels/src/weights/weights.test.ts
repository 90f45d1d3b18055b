import { expect, it } from 'vitest';
import { barsOf, expectClose, interleave, randomBars } from '../fixtures/bars.js';
import { FixedHorizon } from '../labelers/fixed-horizon.js';
import { TripleBarrier } from '../labelers/triple-barrier.js';
import { averageUniqueness, concurrency, returnAttribution, timeDecay } from './overlap.js';
import { classBalance, sampleWeights } from './sample-weights.js';

const withMeanOne = (values: number[]): number[] =>
  values.map((value) => (value * values.length) / values.reduce((sum, each) => sum + each));

it("counts the overlap of the book's three labels (§4.5.3)", () => {
  const spans = { start: [0, 2, 4], end: [2, 3, 5] };
  expectClose(concurrency(spans), [1, 1, 2, 1, 1, 1]);
  expectClose(averageUniqueness(spans), [5 / 6, 3 / 4, 1]);
});

it('gives labels that start together a decay factor each', () => {
  const spans = { start: [0, 0, 2], end: [1, 1, 3] };
  expectClose(averageUniqueness(spans), [0.5, 0.5, 1]);
  expectClose(timeDecay(spans, { oldest: 0.5 }), [0.625, 0.75, 1]);
});

it.each([
  [0.4, [0.6, 0.7, 0.8, 1]],
  [0, [1 / 3, 1 / 2, 2 / 3, 1]],
  [-0.5, [0, 0, 1 / 3, 1]],
])('decays to %d along cumulative uniqueness, not time', (oldest, expected) => {
  expectClose(timeDecay({ start: [0, 5, 5, 900], end: [1, 6, 6, 901] }, { oldest }), expected);
});

it('combines uniqueness, attribution, decay and class balance', () => {
  const bars = barsOf([0, 0.01, 0.03, 0.07, 0.07, 0.02, 0.01].map(Math.exp));
  const labels = new FixedHorizon({ horizon: { bars: 2 } }).label(bars, { events: [0, 1, 4] });
  const uniqueness = [2 / 3, 2 / 3, 1];
  const attribution = [0.01 + 0.02 / 2, 0.02 / 2 + 0.04, 0.06];
  expectClose(returnAttribution(labels, bars), attribution);
  expectClose(sampleWeights(labels, bars), withMeanOne(uniqueness));
  expectClose(sampleWeights(labels, bars, 'attribution'), withMeanOne(attribution));
  expectClose(sampleWeights(labels, bars, 'product'), withMeanOne(uniqueness.map((u, i) => u * attribution[i])));
  expectClose(sampleWeights(labels, bars, { by: 'none', timeDecay: 0 }), withMeanOne([2, 4, 7]));
  expectClose(sampleWeights(labels, bars, { classBalance: true }), [0.75, 0.75, 1.5]);
});

it('balances classes by n / (classes × count)', () => {
  expectClose(classBalance([1, 1, 1, -1]), [2 / 3, 2 / 3, 2 / 3, 2]);
  expect(() => classBalance([1, NaN])).toThrow(/Label 1/);
});

it("counts each instrument's own bars when their rows are interleaved", () => {
  const alone = randomBars(60, 1);
  const both = interleave(alone, randomBars(60, 2));
  const labeler = new TripleBarrier({ horizon: { bars: 8 } });
  const own = labeler.label(alone, { target: 0.005 });
  const mixed = labeler.label(both, { target: 0.005 });
  const ofFirst = (values: Float64Array): Float64Array => values.filter((_, row) => mixed.instrument?.[row] === 0);

  expectClose(ofFirst(averageUniqueness(mixed, both)), averageUniqueness(own));
  expectClose(ofFirst(returnAttribution(mixed, both)), returnAttribution(own, alone));
  expectClose(
    concurrency(mixed, both).filter((_, row) => row % 2 === 0),
    concurrency(own, alone),
  );
  expect(() => averageUniqueness(mixed)).toThrow(/Pass the bars/);
});

import { Random } from '@afml/core';
import { averageUniqueness } from '@afml/core/spans';
import { mean, median } from '@afml/core/stats';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { expectClose } from '../fixtures/samples.js';
import { nextDrawProbabilities, sequentialBootstrap } from './sequential-bootstrap.js';
import { SequentialSampler } from './sequential-sampler.js';

interface Labels {
  start: number[];
  end: number[];
  instrument?: number[];
}

/** The definition, bar by bar. */
function bruteForce({ start, end, instrument }: Labels, drawn: number[]): number[] {
  const uniqueness = start.map((first, label) => {
    const bars = Array.from({ length: end[label] - first + 1 }, (_, offset) => first + offset);
    const rivals = drawn.filter((other) => instrument?.[other] === instrument?.[label]);
    return mean(bars.map((bar) => 1 / (1 + rivals.filter((other) => start[other] <= bar && bar <= end[other]).length)));
  });
  return uniqueness.map((value) => value / (mean(uniqueness) * start.length));
}

it.each([
  [[], [1 / 3, 1 / 3, 1 / 3]],
  [[1], [5 / 14, 3 / 14, 6 / 14]],
  [
    [1, 2],
    [5 / 11, 3 / 11, 3 / 11],
  ],
  [
    [1, 1],
    [7 / 19, 3 / 19, 9 / 19],
  ],
])('gives the probabilities of §4.5.3 after drawing %j', (drawn, expected) => {
  expectClose(nextDrawProbabilities({ start: [0, 2, 4], end: [2, 3, 5] }, drawn), expected);
});

it('gives the probabilities of the definition for any spans, instruments and draws', () => {
  const label = fc.tuple(fc.nat(30), fc.nat(12), fc.nat(2));
  fc.assert(
    fc.property(
      fc.array(label, { minLength: 1, maxLength: 12 }),
      fc.array(fc.nat(), { maxLength: 8 }),
      (rows, picks) => {
        const labels = {
          start: rows.map(([s]) => s),
          end: rows.map(([s, n]) => s + n),
          instrument: rows.map((row) => row[2]),
        };
        const drawn = picks.map((pick) => pick % rows.length);
        expectClose(nextDrawProbabilities(labels, drawn), bruteForce(labels, drawn));
      },
    ),
    { seed: 1 },
  );
});

it('draws the same span twice 2 times in 5, where uniform draws would 5 times in 9', () => {
  const spans = { start: [0, 0, 4], end: [3, 3, 5] };
  expectClose(nextDrawProbabilities(spans, [0]), [1 / 4, 1 / 4, 1 / 2]);
  const shared = Array.from({ length: 5000 }, (_, seed) => {
    const [a, b] = sequentialBootstrap(spans, { draws: 2, seed });
    return Number(spans.start[a] === spans.start[b]);
  });
  expect(Math.abs(mean(shared) - 2 / 5)).toBeLessThan(0.025);
});

it.each([4, 60])(
  'draws each of %i overlapping labels as often as the definition says, late in a sample too',
  (count) => {
    const random = new Random(count);
    const start = Array.from({ length: count }, () => random.int(2 * count));
    const labels = { start, end: start.map((bar) => bar + random.int(count)) };
    const sampler = new SequentialSampler(labels);
    const excess = new Float64Array(count);
    const variance = new Float64Array(count);
    for (let run = 0; run < 500; run++) {
      const drawn = sampler.draw(40, random);
      drawn.forEach((label, position) => {
        sampler.probabilities(drawn.subarray(0, position)).forEach((chance, other) => {
          excess[other] += Number(other === label) - chance;
          variance[other] += chance * (1 - chance);
        });
      });
    }
    const chiSquared = excess.reduce((total, value, label) => total + value ** 2 / variance[label], 0);
    expect(chiSquared).toBeLessThan(count + 4 * Math.sqrt(2 * count));
  },
);

it('reproduces the uniqueness simulation of §4.5.4', () => {
  const random = new Random(1);
  const runs = Array.from({ length: 3000 }, (_, seed) => {
    const ends = new Map(
      Array.from({ length: 10 }, () => random.int(100)).map((bar) => [bar, bar + 1 + random.int(4)]),
    );
    const [start, end] = [[...ends.keys()], [...ends.values()]];
    const uniqueness = (drawn: number[]) =>
      mean(averageUniqueness({ start: drawn.map((i) => start[i]), end: drawn.map((i) => end[i]) }));
    return [
      uniqueness(start.map(() => random.int(start.length))),
      uniqueness([...sequentialBootstrap({ start, end }, { seed })]),
    ];
  });
  const [standard, sequential] = [0, 1].map((method) => runs.map((run) => run[method]));
  expectClose([mean(standard), mean(sequential), median(standard), median(sequential)], [0.607, 0.693, 0.6, 0.7], 0.01);
});

it('needs no memory for the bars between labels', () => {
  const drawn = sequentialBootstrap({ start: [0, 2e9], end: [1e9, 2.1e9] }, { draws: 1000 });
  expect(Math.abs(mean(drawn) - 0.5)).toBeLessThan(0.05);
});

it('refuses bad spans and options', () => {
  expect(() => sequentialBootstrap({ start: [], end: [] })).toThrow('no labels');
  expect(() => sequentialBootstrap({ start: [3], end: [2] })).toThrow('spans bars 3 to 2');
  expect(() => sequentialBootstrap({ start: [0], end: [2] }, { draws: 1e12 })).toThrow('draws');
  expect(() => nextDrawProbabilities({ start: [0], end: [2] }, [1])).toThrow('no label 1');
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { normalReturns } from '../fixtures/markets.js';
import { probabilityOfBacktestOverfitting as pbo, sharpeRatio } from '../index.js';

const byMean = (first: number[], second: number[]) =>
  pbo(
    first.map((value, trial) => [value, second[trial]]),
    { blocks: 2, metric: 'mean' },
  );
const noise = (trials: number, rows: number, seed = 0) =>
  Array.from({ length: trials }, (_, trial) => normalReturns(rows, { seed: 100 * seed + trial }));

it('keeps PBO apart from the rate at which the winner changes', () => {
  expect(byMean([4, 3, 2, 1], [3, 4, 2, 1])).toMatchObject({ pbo: 0, winnerChangeRate: 1, probabilityOfLoss: 0 });
});

it('takes logits of rank / (N + 1)', () => {
  const result = byMean([4, 3, 2, 1], [2, 4, 3, 1]);
  expect([...result.logits]).toEqual([expect.closeTo(-0.405465, 6), expect.closeTo(0.405465, 6)]);
  expect(result.pbo).toBe(0.5);
});

it('has 12,870 splits for 16 blocks, and finds a real winner among noise', () => {
  const result = pbo([...noise(9, 400), normalReturns(400, { seed: 77, mean: 0.006 })]);
  expect(result).toMatchObject({ splits: 12_870, pbo: 0, probabilityOfLoss: 0 });
});

it('averages a half on noise, even with three trials', () => {
  const results = Array.from({ length: 400 }, (_, seed) => pbo(noise(3, 40, seed), { blocks: 4 }).pbo);
  expect(results.reduce((a, b) => a + b) / results.length).toBeCloseTo(0.5, 1);
});

it('agrees with scoring every split directly, leftover rows included', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 6 }), fc.integer({ min: 12, max: 40 }), fc.nat(999), (count, rows, seed) => {
      const trials = noise(count, rows, seed);
      const blockOf = (row: number) => [0, 1, 2, 3].findLast((block) => row >= Math.floor((block * rows) / 4)) ?? 0;
      const scores = (mask: number) => trials.map((r) => sharpeRatio(r.filter((_, row) => (mask >> blockOf(row)) & 1)));
      const result = pbo(trials, { blocks: 4 });
      [3, 5, 6, 9, 10, 12].forEach((mask, split) => {
        const [train, test] = [scores(mask), scores(15 - mask)];
        const winner = train.indexOf(Math.max(...train));
        const relativeRank = test.filter((score) => score <= test[winner]).length / (count + 1);
        expect(result.logits[split]).toBeCloseTo(Math.log(relativeRank / (1 - relativeRank)), 10);
        expect(result.inSample[split]).toBeCloseTo(train[winner], 10);
        expect(result.outOfSample[split]).toBeCloseTo(test[winner], 10);
      });
    }),
    { seed: 1, numRuns: 30 },
  );
});

it('regresses the out-of-sample score on the in-sample one', () => {
  // The winners score 4 then 2, and 6 then 1.
  expect(byMean([4, 1], [2, 6]).degradation).toEqual({ slope: -0.5, intercept: 4 });
});

it('is not moved by constant trials, and names a trial with a NaN', () => {
  const trials = noise(6, 64);
  const constants = [0.01, 0].map((value) => new Float64Array(64).fill(value));
  expect(pbo([...constants, ...trials])).toMatchObject({ pbo: pbo(trials).pbo, excluded: [0, 1], trials: 6 });
  expect(() => pbo([...trials, trials[0].with(9, NaN)])).toThrow(/trials\[6\]\[9\] is NaN/);
});

it('scores a trial that is idle on some blocks as 0 there', () => {
  const { outOfSample } = pbo([normalReturns(40, { mean: 0.05 }).fill(0, 20), ...noise(2, 40)], { blocks: 2 });
  expect(outOfSample[0]).toBe(0);
});

it('cannot call identical trials robust', () => {
  const [returns] = noise(1, 64);
  expect(pbo([returns, returns, returns, returns]).pbo).toBe(0.5);
});

it('refuses too few trials or rows, and an odd number of blocks', () => {
  expect(() => pbo(noise(1, 64))).toThrow(/two trials/);
  expect(() => pbo(noise(4, 20))).toThrow(/needs 32 returns/);
  expect(() => pbo(noise(4, 64), { blocks: 5 })).toThrow(/blocks/);
});

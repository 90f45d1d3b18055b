import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dataset } from '@afml/core';
import { conformanceChecks } from '@afml/plugins';
// The built package, because that is what worker threads import.
import plugin, { EfficiencyRatio, NaiveBayes, RangeBars } from '../dist/index.js';

for (const { title, run } of conformanceChecks(plugin)) test(title, run);

const time = Float64Array.of(1, 2, 3, 4, 5);

test('a range bar closes on the trade that completes its range', () => {
  const ticks = { time, price: Float64Array.of(100, 101, 103, 103, 100), size: time };
  assert.deepEqual([...new RangeBars({ range: 0.02 }).transform(ticks).time], [3, 5]);
});

test('the efficiency ratio is the net move over the distance travelled', () => {
  const bars = { time, close: Float64Array.of(10, 13, 12, 10, 12) };
  const ratio = new EfficiencyRatio({ window: 2 }).transform(bars).column('efficiency_2');
  assert.deepEqual([...ratio], [NaN, NaN, 0.5, -1, 0]);
});

test('midway between two classes of equal spread, the probability is the weighted prior', () => {
  const t0 = [0, 1, 2, 3];
  const data = dataset({ X: { x: [-3, -1, 1, 3] }, y: [0, 0, 1, 1], weight: [1, 1, 3, 3], t0, t1: t0 });
  const probabilities = new NaiveBayes().fit(data).predictProba({ x: [0] });
  assert.ok(Math.abs(probabilities.column('1')[0] - 0.75) < 1e-12);
});

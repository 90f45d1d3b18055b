import { labelledDataset } from '@afml/core';
import { syntheticBars } from '@afml/data';
import { FeatureSet, Rsi } from '@afml/features';
import { TripleBarrier } from '@afml/labels';
import { allocatePanel } from '@afml/portfolio';
import { expect, test } from 'vitest';
import { runStudy } from './run.js';

const bars = syntheticBars({ length: 100 });
const barrier = new TripleBarrier({ horizon: { bars: 5 } });
const labels = barrier.label(bars, { target: 0.01 });
const rising = Array.from(bars.close, (close, row) => close > bars.open[row]);

test.for([
  ['a missing await', () => new Rsi().transform(Promise.resolve(bars)), 'await readBars'],
  ['a class in place of an instance', () => new FeatureSet([Rsi]), 'made with "new"'],
  ['options by position', () => barrier.label(bars, Int32Array.of(1, 2)), 'by name, in one object'],
  ['sides of true and false', () => barrier.label(bars, { target: 0.01, side: rising }), '-1 for short'],
  ['a dataset without its bars', () => labelledDataset({ features: { x: bars.close }, labels }), '{ bars, features'],
  ['features that were not computed', () => labelledDataset({ bars, features: new Rsi(), labels }), 'transform(bars)'],
  ['an allocator by name', () => allocatePanel({}, { allocator: 'hrp' }), 'of kind allocator'],
  ['a path in place of a study', () => runStudy('trades.csv'), 'A study is an object'],
  ['an id by its initials', () => runStudy({ allocator: { id: 'hrp' } }), 'mean "hierarchical-risk-parity"'],
  ['an id by its first words', () => runStudy({ model: { id: 'random-forest' } }), 'mean "random-forest-classifier"'],
])('%s is refused with its remedy', async ([, mistake, remedy]) => {
  await expect(async () => mistake()).rejects.toMatchObject({
    name: 'AfmlError',
    message: expect.stringContaining(remedy),
  });
});

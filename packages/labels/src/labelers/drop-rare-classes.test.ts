import type { Labels } from '@afml/core';
import { expect, it } from 'vitest';
import { barsOf } from '../fixtures/bars.js';
import { dropRareClasses } from './drop-rare-classes.js';
import { FixedHorizon } from './fixed-horizon.js';

const labelled = (classes: number[]): Labels => ({
  ...new FixedHorizon().label(barsOf([1, ...classes.map(() => 1)])),
  label: Float64Array.from(classes),
});

it('drops a rare class from every column, with a note', () => {
  const kept = dropRareClasses(labelled([1, -1, 0, 1, -1]), { minShare: 0.2 });
  expect([...kept.start]).toEqual([0, 1, 3, 4]);
  expect(kept.notes).toMatchObject([{ code: 'rare-class', count: 1 }]);
});

it('measures each share among the labels that are left', () => {
  const kept = dropRareClasses(labelled([0, 1, 1, 2, 2, 2, 3, 3, 3, 3]), { minShare: 0.21 });
  expect(new Set(kept.label)).toEqual(new Set([1, 2, 3]));
});

it('always keeps two classes', () => {
  expect(dropRareClasses(labelled([1, 1, 1, 1, 0]), { minShare: 0.4 }).label).toHaveLength(5);
});

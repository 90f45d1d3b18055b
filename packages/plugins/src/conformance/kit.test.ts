import { checkConformance, conformanceChecks, definePlugin } from '@afml/plugins';
import { defineBars } from '@afml/core';
import { expect, test } from 'vitest';
import { z } from 'zod';
import * as faulty from '../fixtures/faulty.js';

test('sound components pass each check that applies to their kind', async () => {
  const { passed, results } = await checkConformance([faulty.Sound, new faulty.SoundModel()]);
  expect(passed).toBe(true);
  expect(results.map(({ check }) => check).join(' ')).toBe(
    'determinism inputs saving worker chunking look-ahead determinism inputs weights saving worker chunking look-ahead',
  );
});

test.for([
  [
    'Counting',
    'determinism',
    /on a second run over the same data, "value" at row 0 went from \d+ to \d+\. Draw random/,
  ],
  ['Fickle', 'determinism', /"weights" at row \d went from/],
  ['Empty', 'determinism', /gave no value on the sample/],
  ['Throwing', 'determinism', /faulty\/throwing failed: Cannot read properties of null/],
  ['Sorting', 'inputs', /"input.close" at row 0 went from .* Copy an array before you sort it/],
  ['WeightSorting', 'inputs', /"(sampleWeights|.*weight)" at row 0 went from/],
  ['Unweighted', 'weights', /did not follow the copy with 100 times the weight.*data.sampleWeights\(\)/],
  ['WeightScaled', 'weights', /when every weight was multiplied by 1024, "prediction" at row 0/],
  ['HitRate', 'weights', /when rows of zero weight were added/],
  ['Secretive', 'saving', /resumed from a snapshot at row 81, "value" at row 0 went from 82 to 1\./],
  ['Closure', 'saving', /function/],
  ['Global', 'saving', /after the model was saved, another fitted, and the first loaded/],
  ['Homesick', 'worker', /in the worker, "value" at row 0 went from 1 to 0/],
  ['Unreachable', 'worker', /a worker cannot import it.*module: import.meta.url/],
  ['Forgetful', 'chunking', /one row at a time, "value" at row 1 went from .* to NaN/],
  ['Hoarding', 'chunking', /one row at a time.*as copies/],
  ['BatchScaler', 'chunking', /one row at a time, "x0" at row 0/],
  ['Peeking', 'look-ahead', /"value" at row \d+ moved from .* when the data from row \d+ on was/],
  ['BatchScaler', 'look-ahead', /"x0" at row 0 moved/],
  ['TopBars', 'look-ahead', /"time" at row \d+ moved/],
  ['TopEvents', 'look-ahead', /"events" at row \d+ moved/],
  ['ShortSpan', 'look-ahead', /among the labels that end on each row, "return" at row/],
  ['MaxSizer', 'look-ahead', /"size" at row \d+ moved/],
  ['Unpurged', 'look-ahead', /training row 45 overlaps that of test row 50/],
] as const)('%s fails the %s check, and is told why', async ([name, check, why]) => {
  const { id } = faulty[name].definition;
  const { passed, results } = await checkConformance(faulty[name], { checks: [check] });
  expect(passed).toBe(false);
  expect(results[0].message).toContain(`${id} fails the ${check} check: `);
  expect(results[0].message).toMatch(why);
});

test('a plugin’s class that needs options is checked through its examples', () => {
  const Sized = defineBars({
    id: 'mine/sized',
    version: 1,
    schema: z.strictObject({ size: z.int() }),
    init: () => ({}),
    nextClose: () => -1,
  });
  const plugin = { name: 'mine', version: '1.0.0', apiVersion: 1, components: [Sized] };
  expect(() => conformanceChecks(definePlugin(plugin))).toThrow(/mine\/sized cannot be checked .* examples/);
  const examples = [new Sized({ size: 1 }), new Sized({ size: 2 })];
  const titles = conformanceChecks(definePlugin({ ...plugin, examples }), { checks: ['inputs'] }).map(
    ({ title }) => title,
  );
  expect(titles).toEqual(['mine/sized leaves its inputs unchanged', 'mine/sized leaves its inputs unchanged']);
});

test('an unknown check, another subject and an abort are refused', async () => {
  expect(() => conformanceChecks(faulty.Sound, { checks: ['wieghts' as never] })).toThrow('weights');
  expect(() => conformanceChecks({} as never)).toThrow('Pass a plugin, a component or its class');
  await expect(checkConformance(faulty.Sound, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: 'cancelled',
  });
});

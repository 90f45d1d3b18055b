import { RowRole } from '@afml/core/spans';
import { expect, test } from 'vitest';
import { previewStudy } from './preview.js';
import { splitRoles } from './trials/split-roles.js';

const study = {
  data: { synthetic: { length: 40_000 } },
  validation: { nSplits: 4, nGroups: 5, nTestGroups: 2, embargo: { bars: 15 } },
};

async function previewed() {
  const setup = (await previewStudy(study)).setUp(2);
  return { setup, roles: splitRoles(setup), t1: setup.data?.t1 ?? [] };
}

const timesTested = (splits: Uint8Array[], row: number) => splits.filter((split) => split[row] === RowRole.test).length;

test('after the opening stretch, a label is tested by one walk-forward fold and by four of ten CPCV splits', async () => {
  const { setup, roles } = await previewed();
  expect(roles.time.length).toBeGreaterThan(100);
  expect(roles.combinatorial).toHaveLength(10);
  roles.time.forEach((time, row) => {
    const expected = time < setup.terms.timeline.start ? [0, 0] : [1, 4];
    expect([timesTested(roles.walkForward, row), timesTested(roles.combinatorial, row)]).toEqual(expected);
  });
});

test('no split trains on a label that overlaps one of its test labels', async () => {
  const { roles, t1 } = await previewed();
  for (const split of [...roles.walkForward, ...roles.combinatorial]) {
    const rowsOf = (role: number) => [...split.keys()].filter((row) => split[row] === role);
    const tested = rowsOf(RowRole.test);
    const overlaps = (a: number) => tested.some((b) => roles.time[a] <= t1[b] && roles.time[b] <= t1[a]);
    expect(rowsOf(RowRole.train).filter(overlaps)).toEqual([]);
  }
  expect(roles.combinatorial[0]).toContain(RowRole.embargoed);
  expect(roles.walkForward[0].at(-1)).toBe(RowRole.unused);
});

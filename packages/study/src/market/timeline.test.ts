import { concatTables, sliceTable } from '@afml/core';
import { expect, test } from 'vitest';
import { dailyBars, smallStudy, study } from '../fixtures/studies.js';

const universe = (change) =>
  concatTables(
    [0, 1, 2].map((seed) => ({ ...change(dailyBars({ length: 900, seed }), seed), instruments: [`${seed}`] })),
  );

test('instruments that follow one another on one clock keep a period for each bar', async () => {
  const bars = universe((all, code) => sliceTable(all, 300 * code, 300 * (code + 1)));
  const { result } = await study({ ...smallStudy, model: null }, { bars });
  expect([result.verdict, result.walkForward.periods]).toEqual(['no-edge', 900 - 180 - 1]);
});

test('instruments that close at different moments share periods of about eight bars', async () => {
  const bars = universe((all, code) => ({ ...all, time: all.time.map((time) => time + code * 3_600_000) }));
  const { result } = await study({ ...smallStudy, model: null }, { bars });
  expect(result.walkForward.periods).toBe((900 - 180) / 8);
});

import { TickBars } from '@afml/data';
import { expect, test } from 'vitest';
import { smallStudy, study, trendingTicks } from '../fixtures/studies.js';

const market = { ticks: trendingTicks({ length: 20_000 }) };
const searching = (own, thresholds) => ({
  ...smallStudy,
  model: null,
  bars: new TickBars({ threshold: own }),
  search: { grid: { 'bars.threshold': thresholds } },
});

test('a trial whose bars are too large for the data has no events, and the search goes on', async () => {
  const { result } = await study(searching(30, [30, 1e9]), market);
  expect(result.search.map(({ events }) => events > 0)).toEqual([true, false]);
});

test('a search needs the study’s own bars for its clock', async () => {
  await expect(study(searching(1e9, [20, 30]), market)).rejects.toThrow(/"bars".*makes none/);
});

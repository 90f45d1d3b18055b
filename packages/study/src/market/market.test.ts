import { Ledger } from '@afml/study';
import { expect, test } from 'vitest';
import { dailyBars, smallStudy, study } from '../fixtures/studies.js';

test('a market that was changed since the last run is studied as it is now', async () => {
  const source = { ...smallStudy, model: null };
  const market = { bars: dailyBars({ length: 600 }) };
  const ledger = new Ledger();
  await study(source, market, { ledger });
  market.bars = dailyBars({ length: 600, seed: 5 });
  const { result } = await study(source, market, { ledger });
  expect([result.trials, result.psr]).toEqual([2, (await study(source, { ...market })).result.psr]);
});

import { LineReader, parseMarket } from '@afml/data';
import { freezeStrategy, strategyInfo } from '@afml/study';
import { expect, test } from 'vitest';
import { smallStudy, study } from '../fixtures/studies.js';

test('a feed is read by the plain close when the study had to distrust the adjusted one', async () => {
  const lines = ['Date,Close,Adj Close,Dividends', '2024-01-15,100,50,0', '2024-01-16,98,49,2'];
  const run = await study({ ...smallStudy, model: null }, await parseMarket(new Blob([lines.join('\n')])));
  const reader = new LineReader(strategyInfo(await freezeStrategy(run)).readOptions);
  const closes = [];
  for (const line of lines) closes.push(...((await reader.push(line)).market?.bars.close ?? []));
  expect(closes).toEqual([100, 98]);
});

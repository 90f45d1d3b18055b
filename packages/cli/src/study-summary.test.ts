import { concatTables, inlineExecutor, sliceTable } from '@afml/core';
import { syntheticBars } from '@afml/data';
import { Ledger, runStudy } from '@afml/study';
import { expect, test } from 'vitest';
import { formatResult } from './study-summary.js';

test('an instrument too young to annualise shows no Sharpe ratio among the annual ones', async () => {
  const listed = (name, seed, from) => ({
    ...sliceTable(syntheticBars({ length: 600, spacing: '1d', seed }), from),
    instruments: [name],
  });
  const quick = { id: 'momentum', options: { window: 2 } };
  const target = { id: 'ewm-volatility', options: { span: 3 } };
  const { result } = await runStudy(
    { primary: quick, features: [quick], target, events: { id: 'every-n-bars' }, model: null },
    {
      market: { bars: concatTables([listed('OLD', 1, 0), listed('NEW', 2, 575)]) },
      ledger: new Ledger(),
      executor: inlineExecutor,
    },
  );
  expect(result.instruments[1].performance.perPeriod.sharpe).toBeTypeOf('number');
  expect(formatResult(result)).toMatch(/^NEW +\S+% +– /m);
});

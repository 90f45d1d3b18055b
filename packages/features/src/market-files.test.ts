import { readBars } from '@afml/data/node';
import { LogisticRegression } from '@afml/estimators';
import { describe, expect, test } from 'vitest';
import { hasMarketFiles, marketFile } from '../../../test/market-files.js';
import * as features from './index.js';

describe.skipIf(!hasMarketFiles)('on real files', () => {
  test('a small d makes the E-mini bars pass the test and keeps their memory', async () => {
    const { close } = await readBars(marketFile('bars/ES_dollar_bars_2015-2016.csv'));
    const { d, correlation, table } = features.minimumD(close.map(Math.log));
    expect(table[0].passed).toBe(false);
    expect(d).toBeLessThan(0.6);
    expect(correlation).toBeGreaterThan(0.95);
  });

  test('features that read volume and ranges are finite on the E-mini bars', async () => {
    const bars = await readBars(marketFile('bars/ES_dollar_bars_2015-2016.csv'));
    const {
      AmihudLambda,
      CorwinSchultz,
      FeatureSet,
      KyleLambda,
      MicrostructuralInformation,
      OrderFlowImbalance,
      Vpin,
    } = features;
    const information = new MicrostructuralInformation({
      classifier: new LogisticRegression(),
      features: [new Vpin(), new OrderFlowImbalance()],
    });
    const set = new FeatureSet([new Vpin(), new KyleLambda(), new AmihudLambda(), new CorwinSchultz(), information]);
    for (const column of set.transform(bars).columns)
      expect(column.subarray(set.warmUp).every(Number.isFinite)).toBe(true);
  });

  test('SADF on the S&P 500 is high in 1997 and in the crash of 2008, and low in 2005', async () => {
    const { time, close } = await readBars(marketFile('bars/sp500_index_daily_1990-2022.csv.gz'));
    const statistic = features.sadf(close.map(Math.log), { minLength: 250 });
    const highestIn = (year: number) =>
      Math.max(...statistic.filter((_, row) => new Date(time[row]).getUTCFullYear() === year));
    expect(Math.min(highestIn(1997), highestIn(2008))).toBeGreaterThan(1.5);
    expect(highestIn(2005)).toBeLessThan(0.5);
  });
});

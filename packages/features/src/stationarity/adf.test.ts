import { expect, test } from 'vitest';
import { expectClose, last, reference, walk } from '../fixtures/market.js';
import { adfTest, rollingAdf, type AdfOptions } from '../index.js';

const logs = reference.close.map(Math.log);

test.each(reference.adf)('agrees with statsmodels for regression %s and lags %s', (regression, lags, ...expected) => {
  const result = adfTest(logs, { regression, lags } as AdfOptions);
  expectClose(
    [result.statistic, result.pValue, result.lags, result.rows, ...Object.values(result.criticalValues)],
    expected as number[],
    1e-7,
  );
});

test('stays accurate on an explosive series, whose columns are nearly collinear', () => {
  expectClose([adfTest(reference.explosive.series, { lags: 1 }).statistic], [reference.explosive.statistic], 1e-6);
});

test('is unchanged by a level of 1e8', () => {
  const series = walk(500, 1);
  expect(adfTest(series.map((value) => value + 1e8)).statistic).toBeCloseTo(adfTest(series).statistic, 6);
});

test('has the published 5% value at 3,700 observations', () => {
  expect(adfTest(walk(3702, 2), { lags: 1 }).criticalValues['5%']).toBeCloseTo(-2.86232, 5);
});

test('a constant series gives 0, and a short one an error', () => {
  expect(adfTest(new Float64Array(50).fill(0.1)).statistic).toBe(0);
  expect(() => adfTest([1, 2, 1, 3, 2], { lags: 3 })).toThrow('at least 10 values');
  expect(() => adfTest(logs, { lags: 1, maxLags: 5 })).toThrow('maxLags');
});

test('the rolling statistic is the test of each window', () => {
  expect(last(rollingAdf(logs, { window: 60 }))).toBe(adfTest(logs.slice(-60)).statistic);
});

import { describe, expect, test } from 'vitest';
import { expectClose, last, normals, reference, walk } from '../fixtures/market.js';
import {
  adfTest,
  brownDurbinEvans,
  chowTest,
  chuStinchcombeWhite,
  chuStinchcombeWhiteProfile,
  conditionalAdf,
  martingaleTest,
  quantileAdf,
  rollingBrownDurbinEvans,
  sadf,
  sadfCriticalValues,
  supremumChow,
} from '../index.js';

const logs = reference.close.map(Math.log);

describe('SADF', () => {
  const bubble = [1, 1.2, 1.1, 1.5, 1.7, 2.4, 3, 4.3, 5.9, 8.5];

  test('fixes the end of the window and moves its start', () => {
    expect(last(sadf(bubble, { lags: 0, minLength: 5 }))).toBeCloseTo(10.475647, 6);
    expect(last(sadf(bubble, { lags: 1, minLength: 5 }))).toBeCloseTo(23.456321, 6);
  });

  test('counts its minimum in regression rows', () => {
    expect([0, 1, 2].map((lags) => sadf(bubble, { lags, minLength: 5 }).findIndex(Number.isFinite))).toEqual([5, 6, 7]);
    expect(() => sadf(bubble, { lags: 3, minLength: 5 })).toThrow('at least 6');
  });

  test.each(reference.sadf)('agrees with statsmodels for %s lags and regression %s', (lags, regression, expected) => {
    expectClose([last(sadf(logs, { lags, regression, minLength: 30 } as never))], [expected as number], 1e-7);
  });

  test('looks no further back than maxLength', () => {
    const statistics = Array.from(
      { length: 11 },
      (_, extra) => adfTest(logs.slice(-32 - extra), { lags: 1 }).statistic,
    );
    expect(last(sadf(logs, { minLength: 30, maxLength: 40 }))).toBeCloseTo(Math.max(...statistics), 9);
  });

  test('is unchanged by the level and the unit', () => {
    const series = walk(300, 1);
    for (const moved of [
      series.map((value) => value + 1e8),
      series.map((value) => value * 1e-60),
      series.map((value) => value * 1e60),
    ]) {
      expectClose(sadf(moved), sadf(series), 1e-6, 1);
    }
  });

  test('is 0 on a flat series', () => {
    expect(last(sadf(new Float64Array(80).fill(4.1)))).toBe(0);
  });

  test('refuses an unbounded scan of a very long series', () => {
    expect(() => sadf(new Float64Array(200_000))).toThrow('maxLength');
  });

  test('has quantile and conditional forms that agree with NumPy', () => {
    expectClose(Object.values(quantileAdf(logs, { minLength: 30 })).map(last), reference.quantileAdf, 1e-7);
    expectClose(Object.values(conditionalAdf(logs, { minLength: 30 })).map(last), reference.conditionalAdf, 1e-7);
  });

  test('simulated critical values hold their level on fresh walks, and a bubble exceeds them', () => {
    const options = { minLength: 20 };
    const { pointwise, supremum } = sadfCriticalValues({ ...options, length: 100, replications: 2000 });
    const fresh = Array.from({ length: 2000 }, (_, seed) => sadf(walk(100, seed + 1), options).subarray(21));
    const share = (exceeds: (values: Float64Array) => boolean) => fresh.filter(exceeds).length / fresh.length;
    expectClose(
      [
        share((values) => last(values) > last(pointwise['95%'])),
        share((values) => Math.max(...values) > supremum['95%']),
      ],
      [0.05, 0.05],
      0.35,
    );
    // The first position has one window, so its value is the Dickey–Fuller distribution's, about 0 at 95%.
    expect(Math.abs(pointwise['95%'][21])).toBeLessThan(0.2);
    expect(
      last(
        sadf(
          walk(100, 1).map((value, t) => value + 1.15 ** (t - 70)),
          options,
        ),
      ),
    ).toBeGreaterThan(supremum['99%']);
  });
});

describe('the martingale tests', () => {
  test('count a collapse as they do a boom', () => {
    const falling = [10, 9, 7, 6, 4, 3];
    expect(last(martingaleTest(falling, { minLength: 6 }))).toBeCloseTo(10.906504, 6);
    expect(last(martingaleTest(falling, { minLength: 6, signed: true }))).toBeCloseTo(-10.906504, 6);
  });

  test.each(Object.entries(reference.martingale))('agree with statsmodels for the %s trend', (model, expected) => {
    expectClose([last(martingaleTest(reference.close, { model, phi: 0.5, minLength: 30 } as never))], [expected], 1e-7);
  });
});

describe('Chu–Stinchcombe–White', () => {
  const series = [0, 0.01, 0, 0.01, 0.02];

  test('divides by the deviation, so the unit does not matter', () => {
    for (const unit of [1, 100]) {
      const { statistic, criticalValue } = chuStinchcombeWhiteProfile(series.map((value) => unit * value));
      expectClose(statistic, [1, 0.57735, 1.414214, 1, NaN], 1e-6);
      expect(criticalValue[0]).toBeCloseTo(2.44669, 6);
    }
  });

  test('has the published critical values', () => {
    const { criticalValue } = chuStinchcombeWhiteProfile(walk(101, 1));
    expectClose(
      [1, 10, 100].map((gap) => criticalValue[100 - gap]),
      [2.144761, 2.627277, 3.034002],
      1e-6,
    );
  });

  test('takes the supremum in the chosen direction, with the critical value of that bar', () => {
    expectClose(Object.values(chuStinchcombeWhite(series)).map(last), [Math.SQRT2, Math.sqrt(4.6 + Math.LN2)]);
    const falling = series.map((value) => -value);
    const byDirection = (['up', 'down', 'both'] as const).map((direction) =>
      last(chuStinchcombeWhite(falling, { direction }).statistic),
    );
    expectClose(byDirection, [-0.57735, Math.SQRT2, Math.SQRT2], 1e-6);
  });
});

describe('the Chow-type test', () => {
  test.each(['first', 'zero'] as const)('agrees with statsmodels for origin %s', (origin) => {
    const { at100, statistic, breakAt } = reference.chow[origin];
    expectClose([chowTest(logs, { origin, breakAt: 100 }).statistic], [at100]);
    expectClose(Object.values(chowTest(logs, { origin })), [statistic, breakAt]);
    expectClose([last(supremumChow(logs, { origin }))], [statistic]);
  });

  test('dates an explosive turn', () => {
    const series = normals(200, 3);
    series[1] = 50;
    for (let t = 1; t < 200; t++) series[t] += series[t - 1] * (t > 150 ? 1.05 : 1);
    expect(Math.abs(chowTest(series).breakAt - 150)).toBeLessThan(3);
  });
});

describe('Brown–Durbin–Evans', () => {
  test("has statsmodels' recursive residuals, and bands from a·√m to 3a·√m", () => {
    const { residuals, cusum, band } = brownDurbinEvans({ y: logs, X: { flow: reference.flow } });
    expectClose(residuals.subarray(0, 12), [NaN, NaN, ...reference.recursiveResiduals], 1e-8);
    expectClose(
      [last(cusum), band[2], last(band)],
      [reference.lastCusum, (0.948 * 160) / Math.sqrt(158), 3 * 0.948 * Math.sqrt(158)],
      1e-8,
    );
  });

  test('seldom fires on a stable regression, and fires after a shift', () => {
    const fired = Array.from(
      { length: 1000 },
      (_, seed) => brownDurbinEvans({ y: normals(200, seed) }).firstCrossing !== undefined,
    );
    expectClose([fired.filter(Boolean).length], [45], 0.45);
    expect(
      brownDurbinEvans({ y: normals(200, 1).map((value, t) => value + (t < 100 ? 0 : 2)) }).firstCrossing,
    ).toBeGreaterThan(100);
  });

  test('the rolling statistic is the test of the last window', () => {
    const { statistic } = brownDurbinEvans({
      y: logs.slice(-50),
      X: { flow: reference.flow.slice(-50), lagged: logs.slice(-51, -1) },
    });
    expectClose([last(rollingBrownDurbinEvans(logs, { window: 50, regressors: [reference.flow] }))], [statistic]);
  });
});

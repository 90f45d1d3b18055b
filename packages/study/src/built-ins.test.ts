import type { Component } from '@afml/core';
import { conformanceChecks } from '@afml/plugins';
import { components, studyCatalog } from '@afml/study';
import { expect, test } from 'vitest';

const spec = (id: string, options = {}) => ({ id, options });
const start = Date.UTC(2020, 0, 6);
const hours = (...counts: number[]) => counts.map((count) => start + count * 3_600_000);
const voters = (...ids: string[]) => ({ estimators: Object.fromEntries(ids.map((id) => [id, spec(id)])) });
const quickBreaks = { minLength: 20, maxLength: 50 };

/** Options for the components that need some, or whose defaults are slow, and for variants that run other code. */
const EXAMPLES: Record<string, object[]> = {
  pipeline: [{ steps: ['standard-scaler', 'logistic-regression'].map((name) => ({ name, step: spec(name) })) }],
  'time-bars': [{ interval: '10m' }, { interval: '30s' }],
  'tick-bars': [{ threshold: 10 }],
  'volume-bars': [{ threshold: 100 }, { threshold: 100, carry: true }],
  'dollar-bars': [{ threshold: 10_000 }],
  'cusum-filter': [{ threshold: 0.005 }, { threshold: spec('ewm-volatility') }],
  'triple-barrier': [{}, { touch: 'highLow' }, { touch: 'ticks' }, { horizon: { duration: '1h' } }],
  'known-columns': [{ time: hours(1, 9, 30), columns: { call: [1, -1, 1] } }],
  'user-column': [{ column: 'vwap' }],
  'feature-set': [{ indicators: [spec('returns'), spec('rsi')] }],
  'feature-entropy': [{ features: [spec('returns'), 'volume'], window: 20, history: 20 }],
  'cancellation-rate': [{ cancellations: 'roundTicks', orders: 'ticks' }],
  'microstructural-information': [
    { classifier: spec('logistic-regression'), features: [spec('returns')], trainingRows: 60, window: 20 },
  ],
  'auto-frac-diff': [{ opening: 100, grid: [0.2, 0.6, 1] }],
  'rolling-adf': [{ window: 30, maxLags: 2 }],
  'quantile-adf': [quickBreaks],
  'conditional-adf': [quickBreaks],
  'martingale-test': [quickBreaks],
  'rolling-pin': [{ window: 10, refitEvery: 150 }],
  'rolling-pricing-error': [{ window: 30, lags: 2 }],
  'column-selector': [{ keep: ['x0'] }],
  'column-transformer': [{ transformer: spec('standard-scaler'), columns: ['x1'] }],
  'voting-classifier': [voters('logistic-regression', 'decision-tree-classifier')],
  'voting-regressor': [voters('ridge', 'decision-tree-regressor')],
};

const catalog = studyCatalog();
const instances = components.flatMap(({ definition: { id } }) =>
  (EXAMPLES[id] ?? [{}]).map((options) => [id, options] as const),
);

test('every example is of a built-in component', () => {
  expect(Object.keys(EXAMPLES).filter((id) => !catalog.has(id))).toEqual([]);
});

test.for(instances)('%s passes the conformance kit with %j', async ([id, options]) => {
  const checks = conformanceChecks(catalog.create<Component>(spec(id, options)), { rows: 500, cuts: 6 });
  expect(checks.map(({ check }) => check)).toEqual(
    expect.arrayContaining(['determinism', 'inputs', 'saving', 'worker']),
  );
  for (const { run } of checks) await run();
});

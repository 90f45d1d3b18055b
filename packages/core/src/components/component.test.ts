import { expect, test } from 'vitest';
import { z } from 'zod';
import { Logistic, RunningSum } from '../fixtures/components.js';
import { Catalog, defineIndicator, parseDuration, parseOptions } from '../index.js';

const bars = { time: Float64Array.of(0, 1), close: Float64Array.of(1, 2) };
const plain = {
  version: 1,
  schema: z.strictObject({}),
  outputs: () => ['x'],
  init: () => ({}),
  step: (_, { close }) => close,
};

test('a spec is plain JSON with its defaults, and rebuilds the component', () => {
  const nested = new RunningSum({ input: new RunningSum({ factor: 2 }) });
  const inner = { id: 'running-sum', version: 1, options: { input: 'close', factor: 2 } };
  expect(nested.spec).toEqual({ id: 'running-sum', version: 1, options: { input: inner, factor: 1 } });
  expect([...new Catalog([RunningSum]).create(nested.spec).transform(bars).column('sum')]).toEqual([2, 8]);
});

test('with reaches into a nested component and leaves the original alone', () => {
  const original = new RunningSum({ input: new RunningSum() });
  expect(original.with({ input: { factor: 3 } }).options.input.options.factor).toBe(3);
  expect(original.options.input.options.factor).toBe(1);
});

test('a mistaken option names itself and the nearest valid name', () => {
  expect(() => new Logistic({ slpoe: 2 })).toThrow(/option "slpoe".*Did you mean "slope"/);
  expect(() => new Logistic({ kind: 'step' })).toThrow(/option "kind".*Did you mean "steep"/);
  expect(() => new Logistic({ slope: -1 })).toThrow(/option "slope".*cannot take -1/);
  expect(() => new RunningSum({ input: new Logistic() })).toThrow(/kind indicator/);
  const schema = z.strictObject({ horizon: z.union([z.string(), z.strictObject({ bars: z.int() })]) });
  expect(() => parseOptions(schema, { horizon: { barz: 1 } }, 'x')).toThrow(/"horizon.barz".*Did you mean "bars"/);
});

test('a catalog names the path of a mistake, a missing plugin and a version mismatch', () => {
  const catalog = new Catalog([RunningSum]);
  expect(() => catalog.revive({ list: [{ id: 'running-sum', options: { factr: 1 } }] })).toThrow(
    '"list.0.options.factr"',
  );
  expect(() => catalog.create({ id: 'runing-sum' })).toThrow('Did you mean "running-sum"');
  expect(() => catalog.create({ id: '@acme/tools/x' })).toThrow('plugin "@acme/tools"');
  expect(() => catalog.create({ id: 'running-sum', version: 2 })).toThrow('needed in version 2');
  expect(() => new Catalog([RunningSum, defineIndicator({ ...plain, id: 'running-sum' })])).toThrow('Two components');
});

test('a component with a library to load says so until it is ready, and loads it once', async () => {
  let loads = 0;
  const Heavy = defineIndicator({ ...plain, id: 'heavy', load: async () => loads++ });
  const outer = new RunningSum({ input: new Heavy() });
  expect(() => outer.transform(bars)).toThrow('Await component.ready()');
  await Promise.all([outer.ready(), new Heavy().ready()]);
  expect([...outer.transform(bars).column('sum')]).toEqual([1, 3]);
  expect(loads).toBe(1);
});

test('an exception inside a plugin names the plugin', () => {
  const Faulty = defineIndicator({ ...plain, id: 'acme/faulty', step: () => null.close });
  expect(() => new Faulty().stream().push(bars)).toThrow(/plugin "acme": acme\/faulty failed/);
});

test('durations need a unit', () => {
  expect(['500ms', '1.5s', '15m', '2d'].map(parseDuration)).toEqual([500, 1500, 900_000, 172_800_000]);
  for (const text of ['', '5', '-1d', '1e9d', '1M', '2 days'])
    expect(() => parseDuration(text)).toThrow('not a duration');
});

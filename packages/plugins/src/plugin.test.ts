import { dataset, defineIndicator, defineRegressor, loadModel, pluginsOfSavedModel, saveModel } from '@afml/core';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { definePlugin, Registry } from './index.js';

const bars = { time: Float64Array.of(1), close: Float64Array.of(5) };
const named = (id: string) => ({ id, version: 1, schema: z.strictObject({}) });
const indicator = (id: string, more = {}) =>
  defineIndicator({
    ...named(id),
    outputs: () => ['x'],
    init: () => ({}),
    step: (_, { close }) => close.slice(),
    ...more,
  });
const plugin = (more: object) =>
  definePlugin({ name: 'mine', version: '1.0.0', apiVersion: 1, components: [], ...more });

test('a faulty definition is refused with the plugin’s name', () => {
  expect(() => plugin({ components: [indicator('copy')] })).toThrow(/plugin "mine".*Write "mine\/copy"/);
  expect(() => plugin({ components: [indicator('mine/a'), indicator('mine/a')] })).toThrow(
    /plugin "mine": Two .* "mine\/a"/,
  );
  expect(() => plugin({ apiVersion: 2, hooks: {} })).toThrow(/plugin "mine".*API version 2.*Update afml/);
  expect(() => plugin({ apiVersion: 0 })).toThrow('Update the plugin');
  expect(() => plugin({ setUp() {} })).toThrow(/mine.*"setup"/);
  expect(() => plugin({ components: [new (indicator('mine/a'))()] })).toThrow('Expected a class');
});

test('setup runs once, before any component and its own load', async () => {
  const order: string[] = [];
  const A = indicator('mine/a', { load: async () => order.push('load') });
  const B = indicator('mine/b');
  const made = plugin({ components: [A, B], setup: async () => order.push('setup') });
  expect(() => new B().transform(bars)).toThrow('Await component.ready()');
  await Promise.all([new A().ready(), new A().ready(), made.ready()]);
  await new Registry([made]).ready();
  expect(order).toEqual(['setup', 'load']);
  expect([A, B].map((Type) => new Type().transform(bars).column('x')[0])).toEqual([5, 5]);
});

test('after a failed setup, which names the plugin, no component runs', async () => {
  const A = indicator('mine/a');
  const setup = vi.fn(() => Promise.reject(new Error('no licence')));
  await expect(plugin({ components: [A], setup }).ready()).rejects.toThrow(
    'plugin "mine": Its setup failed: no licence',
  );
  await expect(new A().ready()).rejects.toThrow('no licence');
  expect(() => new A().transform(bars)).toThrow('has not loaded');
  expect(setup).toHaveBeenCalledOnce();
});

test('components stay off threads that could not find their setup', () => {
  const moduleWith = (more: object) =>
    plugin({ components: [indicator('mine/a', { module: 'file:///a.js' })], ...more }).components[0].definition.module;
  expect(moduleWith({})).toBe('file:///a.js');
  expect(moduleWith({ setup() {} })).toBeUndefined();
  expect(moduleWith({ setup() {}, module: 'file:///index.js' })).toBe('file:///index.js');
});

test.for(['outputs', 'warmUp', 'init', 'step'])('an exception in %s names the plugin', (hook) => {
  const A = indicator('mine/a', { [hook]: () => JSON.parse('') });
  expect(() => new A().transform(bars)).toThrow('plugin "mine": mine/a failed: Unexpected end of JSON input');
});

test('a registry takes a plugin twice, and refuses a namesake or another API version', () => {
  const first = plugin({ components: [indicator('mine/a')] });
  const registry = new Registry([first, first], [indicator('built-in')]);
  expect([...registry].map(({ definition }) => definition.id)).toEqual(['built-in', 'mine/a']);
  expect(() => new Registry([first, plugin({ components: [indicator('mine/a')] })])).toThrow(
    /plugin "mine".*both define "mine\/a"/,
  );
  expect(() => new Registry([{ ...first, apiVersion: 7 }])).toThrow(/plugin "mine".*API version 7/);
  expect(() => registry.create({ id: 'other/a' })).toThrow(/plugin "other".*not loaded/);
});

test('a saved model names its plugins, and loads only from those that it is given', () => {
  const First = defineRegressor({
    ...named('mine/first'),
    fit: ({ y }) => y[0],
    predict: (first, X) => new Float64Array(X.rows).fill(first),
  });
  const bytes = saveModel(new First().fit(dataset({ X: { x: [1] }, y: [0.5], t0: [0], t1: [0] })));
  expect(pluginsOfSavedModel(bytes)).toEqual(['mine']);
  expect(() => loadModel(bytes, [])).toThrow(/plugin "mine".*not loaded/);
  expect(loadModel(bytes, new Registry([plugin({ components: [First] })])).predict({ x: [9] })[0]).toBe(0.5);
});

import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { defineEvents, defineIndicator, positionsWhere, Random, type Bars } from '../index.js';
import { mean, standardDeviation } from '../stats/index.js';
import { auditLookAhead } from './index.js';

const random = new Random(1);
let price = 100;
const close = Float64Array.from({ length: 500 }, () => (price *= Math.exp(0.01 * random.normal())));
const bars: Bars = { time: close.map((_, row) => row), close, volume: close.map(() => 1 + random.int(9)) };

const average = (series: Float64Array, before: number, after: number) =>
  series.map((_, t) =>
    t < before || t + after >= series.length ? NaN : mean(series.subarray(t - before, t + after + 1)),
  );

describe('catches', () => {
  test('a centred window, at the first value that saw past the cut', () => {
    const { passed, leak } = auditLookAhead((series) => average(series, 5, 5), close);
    expect(passed).toBe(false);
    expect(leak?.row).toBe(Math.max(5, (leak?.cut ?? NaN) - 5));
  });

  test('a whole-sample z-score, at the first row', () => {
    const { leak } = auditLookAhead((series) => {
      const [centre, deviation] = [mean(series), standardDeviation(series)];
      return series.map((value) => (value - centre) / deviation);
    }, close);
    expect(leak).toMatchObject({ output: 'value', row: 0 });
  });

  test('a shifted column, by its name', () => {
    const shifted = ({ close, volume = close }: Bars) => ({
      fine: close,
      next: volume.map((_, t) => volume[t + 1] ?? NaN),
    });
    const { leak } = auditLookAhead(shifted, bars);
    expect(leak).toMatchObject({ output: 'next', row: (leak?.cut ?? NaN) - 1 });
    expect(leak?.message).toContain('"next" at row');
  });

  test('a leak in a function that refuses any shorter data', () => {
    const relative = (series: number[]) => {
      if (series.length < 500) throw new Error('too short');
      return series.map((value) => value / series[499]);
    };
    expect(auditLookAhead(relative, [...close]).leak).toMatchObject({ row: 0, probe: 'altered' });
  });

  test('a rare event that peeks one bar ahead', () => {
    const BeforeJump = defineEvents({
      id: 'before-jump',
      version: 1,
      schema: z.strictObject({}),
      init: () => null,
      step: (_, { close }) => positionsWhere(close.length, (t) => close[t + 1] > 1.025 * close[t]),
    });
    expect(auditLookAhead(new BeforeJump(), bars).leak?.output).toBe('events');
    expect(auditLookAhead((data) => new BeforeJump().detect(data), bars).leak?.output).toBe('events');
  });

  test('an indicator that reads the end of its chunk', () => {
    const OverLast = defineIndicator({
      id: 'over-last',
      version: 1,
      schema: z.strictObject({}),
      outputs: () => ['ratio'],
      init: () => null,
      step: (_, { close }) => close.map((value) => value / close[close.length - 1]),
    });
    expect(auditLookAhead(new OverLast(), bars).leak).toMatchObject({ output: 'ratio', row: 0 });
  });

  test("another instrument's future, though its rows come first", () => {
    const grouped = {
      close,
      time: close.map((_, row) => row % 250),
      instrument: Int32Array.from(close, (_, row) => Number(row >= 250)),
    };
    const previousRow = ({ close }: Bars) => close.map((_, row) => close[row - 1] ?? NaN);
    expect(auditLookAhead(previousRow, grouped).leak?.row).toBe(250);
  });
});

describe('passes', () => {
  test('a trailing window at every cut, and leaves the data alone', () => {
    const series = close.slice(0, 40);
    expect(auditLookAhead((values) => average(values, 5, 0), series, { cuts: 40 })).toEqual({
      passed: true,
      checks: 3 * 39,
    });
    expect(series).toEqual(close.subarray(0, 40));
  });

  test('a function that works in place, one on plain columns, and causal events', () => {
    const runningSum = (series: Float64Array) => {
      for (let t = 1; t < series.length; t++) series[t] += series[t - 1];
      return series;
    };
    expect(auditLookAhead(runningSum, close).passed).toBe(true);
    expect(auditLookAhead(({ x }) => x.map((value) => (value > 100 ? 1 : 0)), { x: [...close] }).passed).toBe(true);
    expect(
      auditLookAhead((series) => positionsWhere(series.length, (t) => series[t] > 1.01 * series[t - 1]), close).passed,
    ).toBe(true);
  });
});

test('a function that is not repeatable, or drops rows, is refused', () => {
  expect(() => auditLookAhead((series) => series.map(() => random.float()), close)).toThrow('between two runs');
  expect(() => auditLookAhead((series) => series.slice(1), close)).toThrow('499 values for 500 rows');
});

describe('at tied times', () => {
  const panel = {
    close,
    time: close.map((_, row) => row >> 2),
    instrument: Int32Array.from(close, (_, row) => row % 4),
  };
  const againstPeers = (ahead: number) => (data: Bars) =>
    data.close.map(
      (value, row) => value - mean(data.close.filter((_, peer) => data.time[peer] === data.time[row] + ahead)),
    );

  test('other instruments are known, but not their next bars', () => {
    expect(auditLookAhead(againstPeers(0), panel, { cuts: 6 }).leak).toBeUndefined();
    expect(auditLookAhead(againstPeers(1), panel, { cuts: 6 }).passed).toBe(false);
  });

  test("an instrument's own later bars are not", () => {
    expect(auditLookAhead(againstPeers(0), { close, time: panel.time }, { cuts: 6 }).passed).toBe(false);
  });
});

test('a plain column may begin with null', () => {
  const x = [null, 2, 3, 4] as number[];
  expect(auditLookAhead(({ x }) => x.map((_, t) => x[t + 1] ?? 0), { time: [1, 2, 3, 4], x }).leak?.row).toBe(0);
});

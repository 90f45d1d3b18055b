import { frame, Random, type Signals } from '@afml/core';
import { describe, expect, it } from 'vitest';
import {
  BudgetSizer,
  budgetSizes,
  ConstantSizer,
  directionSignals,
  discretize,
  ProbabilitySizer,
  RankSizer,
  sizeFromProbability,
  sizers,
} from './index.js';

const calls = (side: number[], probability: number[]): Signals => ({
  side: Float64Array.from(side),
  probability: Float64Array.from(probability),
});
const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 6));

describe('from probabilities', () => {
  it('is finite at both ends, for two classes and for more', () => {
    const sizes = [0, 0.3, 0.5, 0.6, 0.9, 1].map((p) => sizeFromProbability(p));
    expect(sizes).toEqual(closeTo([-1, -0.337479, 0, 0.161744, 0.817578, 1]));
    expect(sizeFromProbability(0.6, { classCount: 3 })).toBeCloseTo(0.413786, 6);
  });

  it('does not bet, and never reverses, when the meta-model doubts the call', () => {
    const sizes = new ProbabilitySizer().size(calls([1, -1, -1, 1, 0], [0.3, 0, 0.9, 1, NaN]));
    expect([...sizes]).toEqual([0, 0, expect.closeTo(-0.817578, 6), 1, 0]);
  });

  it('takes the side from the likeliest class', () => {
    const probabilities = frame({ '-1': [0.6, 0.1, 0.4, 0.2], '0': [0.2, 0.8, 0.2, 0.2], '1': [0.2, 0.1, 0.4, 0.6] });
    expect([...new ProbabilitySizer().size(directionSignals(probabilities))]).toEqual(
      closeTo([-0.413786, 0, 0, 0.413786]),
    );
    expect(() => directionSignals(frame({ '0': [0.4], '1': [0.6] }))).toThrow(/meta-model/);
  });

  it('names a probability or a side that is not one', () => {
    expect(() => new ProbabilitySizer().size(calls([1, 1], [0.6, 60]))).toThrow(/probability\[1\] is 60/);
    expect(() => new ProbabilitySizer().size(calls([NaN], [0.6]))).toThrow(/side\[0\] is NaN/);
  });
});

it('bets a constant on every call that is not doubted', () => {
  expect([...new ConstantSizer({ size: 0.4 }).size(calls([1, -1, 1], [0.5, 0.9, 0.49]))]).toEqual([0.4, -0.4, 0]);
});

it('ranks a bet among the latest bets, sharing ties', () => {
  const sizes = new RankSizer({ window: 2 }).size(calls([1, -1, 1, 1, 1], [0.6, 0.7, 0.1, 0.7, 0.65]));
  expect([...sizes]).toEqual(closeTo([1 / 2, -3 / 4, 0, 2 / 3, 1 / 6]));
});

describe('by budget', () => {
  const counts = { activeLong: [1, 2, 1], activeShort: [0, 0, 0] };

  it('does not divide by a side that has no bets', () => {
    expect([...budgetSizes(counts, { maxLong: 2 })]).toEqual([0.5, 1, 0.5]);
  });

  it('knows only the most bets so far, by default', () => {
    expect([...budgetSizes(counts)]).toEqual([1, 1, 0.5]);
  });

  it('does not bet against the balance, and needs the counts', () => {
    const signals = calls([1, -1, -1], [1, 1, 1]);
    const sizer = new BudgetSizer({ maxLong: 4, maxShort: 4 });
    expect([...sizer.size({ ...signals, activeLong: [2, 2, 0], activeShort: [0, 1, 2] })]).toEqual([0.5, 0, -0.5]);
    expect(() => sizer.size(signals)).toThrow(/activeBetCounts/);
  });
});

it.each(sizers)('$id gives the same sizes when stopped and resumed between chunks', (Sizer) => {
  const random = new Random(1);
  const draw = (value: () => number) => Float64Array.from({ length: 300 }, value);
  const columns = {
    side: draw(() => random.int(3) - 1),
    probability: draw(() => random.float()),
    activeLong: draw(() => random.int(9)),
    activeShort: draw(() => random.int(5)),
  };
  const sizer = new Sizer();
  const resumed: number[] = [];
  let stream = sizer.stream();
  for (let from = 0; from < 300; from += 37) {
    const chunk = Object.entries(columns).map(([name, values]) => [name, values.subarray(from, from + 37)]);
    resumed.push(...stream.push(Object.fromEntries(chunk)));
    stream = sizer.stream(stream.snapshot());
  }
  expect(resumed).toEqual([...sizer.size(columns)]);
  expect(resumed.filter((size) => size !== 0).length).toBeGreaterThan(30);
});

it('discretises long and short alike, within ±1', () => {
  expect([...discretize([NaN, 0.25, -0.25, 0.35, -0.04, 1.3], { step: 0.1 })]).toEqual([NaN, 0.3, -0.3, 0.4, 0, 1]);
  expect([...discretize([0.123], { step: 0 })]).toEqual([0.123]);
  expect(() => discretize([0, NaN], { step: 0.1 })).toThrow(/sizes\[1\]/);
});

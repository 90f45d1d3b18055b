import { type Allocator, Catalog, frame, Random } from '@afml/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { covarianceFrom, diagonal, expectClose, factorReturns, total } from './fixtures/samples.js';
import { allocatorMethods, components, EqualWeight, InverseVariance } from './index.js';

describe.each(Object.entries(allocatorMethods))('the %s allocator', (method, Method) => {
  const allocator: Allocator = new Method();
  const returns = factorReturns(6, 120);

  it('sums to 1 and respects any feasible bounds', () => {
    const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 12 }), (seed, count) => {
      const sample = factorReturns(count, 40, { seed });
      const random = new Random(seed);
      const inside = sample.names.map(() => random.float() ** 3 + 1e-3);
      const around = (move: (weight: number) => number) =>
        Object.fromEntries(sample.names.map((name, i) => [name, move(inside[i] / total(inside))]));
      const minWeight = around((weight) => (weight * random.int(3)) / 2);
      const maxWeight = around((weight) => Math.min(1, weight * (1 + random.int(3))));
      const { weights, weightVector } = allocator.with({ minWeight, maxWeight }).fit(sample);
      expect(total(weightVector)).toBeCloseTo(1, 10);
      expect(
        sample.names.filter((name) => !(weights[name] >= minWeight[name] && weights[name] <= maxWeight[name])),
      ).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('ignores the unit of the returns', () => {
    const scaled = frame(
      Object.fromEntries(returns.names.map((name) => [name, returns.column(name).map((value) => value * 1e-4)])),
    );
    expectClose(allocator.fit(scaled).weightVector, allocator.fit(returns).weightVector);
  });

  it('works with more assets than observations', () => {
    const sample = factorReturns(60, 30, { factors: 1 });
    expect(total(allocator.fit(sample).weightVector)).toBeCloseTo(1, 10);
  });

  it('gives the same result asynchronously, and when rebuilt from its spec', async () => {
    const rebuilt = new Catalog(components).create<Allocator>(allocator.spec);
    expect(await rebuilt.fitAsync(returns)).toEqual(allocator.fit(returns));
  });

  it('refuses infeasible bounds and unknown names', () => {
    expect(() => allocator.with({ maxWeight: 0.1 }).fit(returns)).toThrow(/maxWeight.*6 assets.*0\.6/);
    expect(() => allocator.with({ minWeight: 0.2 }).fit(returns)).toThrow(/minWeight.*1\.2/);
    expect(() => allocator.with({ minWeight: { a1: 0.5 }, maxWeight: 0.4 }).fit(returns)).toThrow(/"a1"/);
    expect(() => allocator.with({ maxWeight: { b1: 0.5 } }).fit(returns)).toThrow(/no asset "b1"/);
  });

  if (['cla', 'erc', 'nco'].includes(method)) {
    it('refuses a matrix that is not positive semidefinite', () => {
      expect(() => allocator.fit({ covariance: covarianceFrom([1, 1, 1], () => -0.9) })).toThrow(/semidefinite/);
    });
  }
});

describe('bounded proportional weights', () => {
  it('hand what a cap cuts off to the others in proportion', () => {
    const { weightVector } = new InverseVariance({ maxWeight: 0.4 }).fit({ covariance: diagonal([0.1, 1, 2, 2]) });
    expectClose(weightVector, [0.4, 0.3, 0.15, 0.15]);
  });

  it('stay equal beside a floor', () => {
    const { weightVector } = new EqualWeight({ minWeight: { x2: 0.5 } }).fit({ covariance: diagonal([1, 2, 3]) });
    expectClose(weightVector, [0.25, 0.25, 0.5]);
  });
});

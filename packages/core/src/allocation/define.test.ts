import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { defineAllocator, float64Backend, Random, type TensorBackend } from '../index.js';

const InverseDeviation = defineAllocator({
  id: 'acme/inverse-deviation',
  version: 1,
  schema: z.strictObject({ budget: z.number().default(1) }),
  allocate({ covariance }, { budget }) {
    const scores = covariance.map((row, i) => 1 / Math.sqrt(row[i]));
    const total = scores.reduce((sum, score) => sum + score, 0);
    return { weights: scores.map((score) => (budget * score) / total), total };
  },
});
const allocator = new InverseDeviation();

const random = new Random(1);
const noise = (rows = 200) => Float64Array.from({ length: rows }, () => 0.01 * random.normal());
const square = (a: number, b: number, c: number, d: number) => ({
  covariance: [
    [a, b],
    [c, d],
  ],
  names: ['gold', 'oil'],
});

describe('defineAllocator', () => {
  it('gives weights by name, with what else the allocator returned', () => {
    expect(allocator.fit(square(1, 0, 0, 9))).toMatchObject({ weights: { gold: 0.75, oil: 0.25 }, total: 4 / 3 });
  });

  it('gives an excluded asset nothing, whatever its data', () => {
    expect(allocator.fit({ a: noise(), b: noise().fill(NaN) }, { exclude: ['b'] }).weights).toEqual({ a: 1, b: 0 });
    expect(allocator.fit(square(0, 0, 0, 9), { exclude: ['gold'] }).weights).toEqual({ gold: 0, oil: 1 });
    expect(() => allocator.fit({ gold: noise() }, { exclude: ['gld'] })).toThrow(/no asset "gld"/);
  });

  it('takes any text as a name', () => {
    const returns = Object.fromEntries(['__proto__', 'covariance'].map((name) => [name, noise()]));
    expect(Object.keys(allocator.fit(returns).weights)).toEqual(['__proto__', 'covariance']);
  });

  it('estimates on the rows that all assets share, and says so', () => {
    const [a, b] = [noise(), noise().fill(NaN, 0, 120)];
    const { weights, observations, notes } = allocator.fit({ a, b });
    expect(weights).toEqual(allocator.fit({ a: a.slice(120), b: b.slice(120) }).weights);
    expect({ observations, notes }).toMatchObject({ observations: 80, notes: [{ code: 'shared-rows', count: 120 }] });
  });

  it('puts its products on the given backend', async () => {
    const sizes: number[] = [];
    const backend: TensorBackend = {
      ...float64Backend,
      products(left, right) {
        sizes.push(left.length);
        return float64Backend.products(left, right);
      },
    };
    const returns = { a: noise(), b: noise() };
    expect(await allocator.fitAsync(returns, { backend })).toEqual(allocator.fit(returns));
    expect(sizes).toEqual([2]);
  });

  it('refuses a backend in fit, which could not wait for it', () => {
    expect(() => allocator.fit({ a: noise() }, { backend: float64Backend } as object)).toThrow(/"backend"/);
  });

  it('names a plugin whose weights do not sum to 1', () => {
    expect(() => allocator.with({ budget: 2 }).fit(square(1, 0, 0, 1))).toThrow(/plugin "acme".*sum to 2/);
  });

  it('accepts returns on cash beside risky assets', () => {
    expect(
      allocator.fit({ stock: noise(), cash: noise().map((value) => 2e-4 + value / 1e3) }).weights.cash,
    ).toBeGreaterThan(0.99);
  });

  it.each([
    ['a constant asset', { a: noise(), flat: noise().fill(0.001) }, /"flat".*no variance/],
    ['prices', { a: noise(), spy: noise().map((value) => 400 + value) }, /"spy".*look like prices/],
    [
      'tiny prices',
      { shib: noise().map((value) => 1e-5 * (1 + value)), pepe: noise().map((value) => 1e-6 * (1 + value)) },
      /"shib".*look like prices/,
    ],
    ['gross returns', { a: noise().map((value) => 1 + value) }, /look like prices/],
    ['an infinite return', { a: noise().fill(Infinity, 7, 8) }, /"a".*row 7/],
    [
      'too little overlap',
      { old: noise().fill(NaN, 110), young: noise().fill(NaN, 0, 100) },
      /overlap: 10 of.*"young".*"old"/,
    ],
    ['too few rows', { a: noise(2) }, /only 2 rows/],
    ['no assets', {}, /no assets/],
    ['a zero variance', square(1, 0, 0, 0), /"oil".*variance is 0/],
    ['an asymmetric matrix', square(1, 0.5, 0.4, 1), /not symmetric: "gold" and "oil"/],
    ['a missing covariance', square(1, NaN, NaN, 1), /"gold" and "oil" is not a finite/],
    ['a correlation above 1', square(1, 2, 2, 1), /correlation of 2/],
    ['a matrix that is not square', { covariance: [[1, 0]] }, /1 by 2/],
    ['means of the wrong length', { ...square(1, 0, 0, 1), mean: [1] }, /Expected 2 means/],
    ['a misspelt key', { ...square(1, 0, 0, 1), means: [1, 2] }, /"means".*mean/],
  ])('refuses %s', (_, data, message) => {
    expect(() => allocator.fit(data)).toThrow(message);
  });
});

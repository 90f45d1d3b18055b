import { Random } from '@afml/core';
import { describe, expect, it } from 'vitest';
import { diagonal, expectClose, total } from '../fixtures/samples.js';
import { CriticalLineAlgorithm, efficientFrontier } from '../index.js';

const cla = new CriticalLineAlgorithm();
const maxSharpe = cla.with({ objective: 'max-sharpe' });
const table = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' ').map(Number));
const inner = (a: ArrayLike<number>, b: ArrayLike<number>) => total(Array.from(a, (value, i) => value * b[i]));
const times = (matrix: number[][], vector: ArrayLike<number>) => matrix.map((row) => inner(row, vector));

describe('the ten-asset example of Bailey and López de Prado (2013)', () => {
  const mean = [1.175, 1.19, 0.396, 1.12, 0.346, 0.679, 0.089, 0.73, 0.481, 1.08];
  const triangle = table(`
    0.40755159
    0.03175842 0.9063047
    0.05183923 0.03136385 0.19490901
    0.05663904 0.02687256 0.04408485 0.19528471
    0.0330226 0.01917172 0.03006772 0.02777345 0.34059105
    0.00827775 0.00934384 0.01322738 0.00526665 0.00777055 0.15983874
    0.02165938 0.02495043 0.03525971 0.01375808 0.02067844 0.02105575 0.68056711
    0.01332419 0.00761036 0.0115493 0.00780878 0.00736409 0.00518686 0.01377882 0.95526918
    0.0343476 0.02874874 0.0427563 0.02914176 0.02542657 0.01723737 0.04627027 0.0106553 0.31681584
    0.02249903 0.01336866 0.02057303 0.01640377 0.01284075 0.00723779 0.01926088 0.00760955 0.01854318 0.11079287`);
  const covariance = triangle.map((_, i) => triangle.map((_, j) => triangle[Math.max(i, j)][Math.min(i, j)]));

  it('has the published turning points', () => {
    const published = table(`
      1.190000 0.952000 58.303085 0 1 0 0 0 0 0 0 0 0
      1.180259 0.545657 4.174273 0.6494 0.3506 0 0 0 0 0 0 0 0
      1.160056 0.417256 1.945566 0.4340 0.2312 0 0.3348 0 0 0 0 0 0
      1.111262 0.266720 0.164581 0.1269 0.0723 0 0.2813 0 0 0 0 0 0.5195
      1.108360 0.265017 0.147389 0.1232 0.0704 0 0.2790 0 0 0 0.0064 0 0.5209
      1.022484 0.229680 0.056172 0.0869 0.0505 0 0.2236 0 0.1738 0 0.0302 0 0.4350
      1.015306 0.227983 0.052048 0.0847 0.0493 0 0.2196 0 0.1800 0 0.0310 0.0065 0.4289
      0.972720 0.219555 0.036522 0.0738 0.0438 0 0.1990 0.0262 0.1982 0 0.0334 0.0279 0.3978
      0.949937 0.216025 0.030971 0.0683 0.0414 0.0152 0.1881 0.0342 0.2023 0 0.0339 0.0336 0.3829
      0.803215 0.205238 0 0.0370 0.0269 0.0949 0.1258 0.0767 0.2194 0.0300 0.0360 0.0613 0.2920`);
    const { turningPoints } = cla.fit({ covariance, mean });
    expect(turningPoints).toHaveLength(10);
    turningPoints.forEach((point, k) => {
      expectClose([point.return, point.risk, point.lambda], published[k].slice(0, 3), 5);
      expectClose(point.weights, published[k].slice(3), 4);
    });
  });

  it('has a maximum Sharpe ratio of 4.453533', () => {
    const { weightVector } = maxSharpe.fit({ covariance, mean });
    const risk = Math.sqrt(inner(weightVector, times(covariance, weightVector)));
    expectClose([inner(mean, weightVector) / risk, risk], [4.453533, 0.227364], 6);
  });

  it('samples the frontier at even returns, with falling risk', () => {
    const frontier = efficientFrontier(cla.fit({ covariance, mean }), { points: 5 });
    const returns = frontier.map((point) => inner(mean, point.weights));
    expectClose(
      returns,
      [0, 1, 2, 3, 4].map((k) => 1.19 - (k * (1.19 - 0.803215)) / 4),
      5,
    );
    const risks = frontier.map((point) => point.risk);
    expect(risks).toEqual(risks.toSorted((a, b) => b - a));
  });
});

/** Whole-number loadings, means and bounds make exact ties; few factors make the matrix singular. */
function randomProblem(seed: number) {
  const random = new Random(seed);
  const count = 1 + random.int(9);
  const draw = seed % 2 ? () => random.int(5) - 2 : () => random.normal();
  const factors = 1 + random.int(count + 3);
  const scales = Array.from({ length: count }, () => (seed % 5 ? 1 : 10 ** -random.int(3)));
  const loadings = scales.map((scale) => [1, ...Array.from({ length: factors }, draw)].map((value) => value * scale));
  if (seed % 7 === 0) loadings[0] = loadings[count - 1];
  const covariance = loadings.map((row) => times(loadings, row));
  const mean = Array.from({ length: count }, () => (seed % 3 ? random.int(3) : draw()) / 10);
  const lower = mean.map(() => [0, 0, -0.25, 1 / count, 0.05][random.int(5)]);
  const upper = lower.map((low) => Math.max(low, [1, 0.5, 0.25, 1 / count, 0][random.int(5)]));
  if (total(upper) < 1 - 1e-12) upper[random.int(count)] = 3;
  const byName = (limits: number[]) => Object.fromEntries(limits.map((limit, i) => [`x${i}`, limit]));
  return { covariance, mean, lower, upper, bounds: { minWeight: byName(lower), maxWeight: byName(upper) } };
}

/** How far weights are from feasible, or what moving weight between two assets could still gain. 0 at an optimum. */
function breach(
  { lower, upper }: { lower: number[]; upper: number[] },
  weights: Float64Array,
  gradient: number[],
): number {
  const dearestHeld = Math.max(...gradient.filter((_, i) => weights[i] > lower[i] + 1e-9));
  const cheapestOpen = Math.min(...gradient.filter((_, i) => weights[i] < upper[i] - 1e-9));
  const outside = Math.max(...weights.map((weight, i) => Math.max(lower[i] - weight, weight - upper[i])));
  return Math.max(
    (dearestHeld - cheapestOpen) / Math.max(1, ...gradient.map(Math.abs)),
    outside,
    Math.abs(total(weights) - 1),
  );
}

describe('CriticalLineAlgorithm', () => {
  it('meets the optimality conditions at and between the turning points of 4,000 random problems', () => {
    const failures: number[] = [];
    let exits = 0;
    for (let seed = 0; seed < 4000; seed++) {
      const problem = randomProblem(seed);
      const { covariance, mean, lower, bounds } = problem;
      const allocator = cla.with(bounds);
      const points = allocator.fit({ covariance, mean }).turningPoints;
      const at = (weights: Float64Array, lambda: number) =>
        breach(
          problem,
          weights,
          times(covariance, weights).map((risk, i) => risk - lambda * mean[i]),
        );

      const breaches = points.map(({ weights, lambda }) => at(weights, lambda));
      breaches.push(
        breach(
          problem,
          points[0].weights,
          mean.map((value) => -value),
        ),
      );
      breaches.push(points[points.length - 1].lambda, at(allocator.fit({ covariance }).weightVector, 0));
      for (let k = 1; k < points.length; k++) {
        // Along an efficient segment, λ is the slope of half the variance against the return.
        const middle = points[k].weights.map((weight, i) => (weight + points[k - 1].weights[i]) / 2);
        const step = points[k].weights.map((weight, i) => weight - points[k - 1].weights[i]);
        breaches.push(at(middle, inner(step, times(covariance, middle)) / inner(step, mean)));
        if (step.some((change, i) => change < 0 && points[k].weights[i] === lower[i])) exits++;
      }
      if (!(Math.max(...breaches) < 1e-7)) failures.push(seed);
    }
    expect(failures).toEqual([]);
    expect(exits).toBeGreaterThan(1000);
  });

  it('finds the maximum Sharpe ratio on random problems', () => {
    let checked = 0;
    for (let seed = 0; seed < 1000; seed++) {
      const problem = randomProblem(seed);
      const { covariance, mean, bounds } = problem;
      const points = cla.with(bounds).fit({ covariance, mean }).turningPoints;
      if (points[0].return < 0.021 || points[points.length - 1].risk < 1e-4) continue;
      const weights = maxSharpe.with({ ...bounds, riskFreeRate: 0.02 }).fit({ covariance, mean }).weightVector;
      const risk = times(covariance, weights);
      const slope = inner(weights, risk) / (inner(weights, mean) - 0.02);
      expect(
        breach(
          problem,
          weights,
          risk.map((value, i) => value - slope * mean[i]),
        ),
      ).toBeLessThan(1e-7);
      checked++;
    }
    expect(checked).toBeGreaterThan(500);
  });

  it('handles equal means', () => {
    const moments = { covariance: diagonal([0.04, 0.01]), mean: [0.05, 0.05] };
    expectClose(maxSharpe.fit(moments).weightVector, [0.2, 0.8]);
    const fitted = cla.fit(moments);
    expectClose(fitted.weightVector, [0.2, 0.8]);
    const [{ risk, return: gain }, ...others] = efficientFrontier(fitted);
    expectClose([risk ** 2, gain / risk, others.length], [0.008, 0.559017, 0], 6);
  });

  it('refuses objectives that the input cannot support', () => {
    const covariance = diagonal([1, 2]);
    expect(() => maxSharpe.fit({ covariance })).toThrow(/needs expected returns/);
    expect(() => efficientFrontier(cla.fit({ covariance }))).toThrow(/needs expected returns/);
    expect(() => maxSharpe.fit({ covariance, mean: [-1, -2] })).toThrow(/beat the risk-free rate/);
    expect(() => cla.with({ riskFreeRate: 0.01 }).fit({ covariance })).toThrow(/riskFreeRate/);
  });
});

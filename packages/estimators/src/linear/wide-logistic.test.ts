import { dataset, Random } from '@afml/core';
import { expect, test } from 'vitest';
import { LogisticRegression } from './logistic-regression.js';

test.each([
  [2, 400],
  [12, 60],
])(
  'with %i classes and %i features of uneven scale, the penalised loss has no slope at the solution',
  (classes, width) => {
    const random = new Random(1);
    const t0 = Array.from({ length: 500 }, (_, row) => row);
    const y = t0.map(() => random.int(classes));
    const X = y.map((label) =>
      Array.from({ length: width }, (_, j) => (random.normal() + Number(j === label)) * (1 + (j % 7))),
    );
    const data = dataset({ X, y, t0, t1: t0, weight: t0.map((row) => 1 + (row % 3)) });
    const model = new LogisticRegression({ C: 0.1 }).fit(data);
    const weight = data.sampleWeights();
    const probabilities = model.predictProba(X);
    for (let label = 1; label < classes; label++) {
      const residual = probabilities
        .column(String(label))
        .map((p, row) => weight[row] * (p - Number(y[row] === label)));
      for (let j = 0; j < width; j++) {
        const slope = residual.reduce((total, value, row) => total + value * X[row][j], 0);
        expect(0.1 * slope + model.coefficients[label][`x${j}`]).toBeCloseTo(0, 6);
      }
    }
  },
);

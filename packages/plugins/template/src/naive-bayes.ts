import { defineClassifier } from '@afml/core';
import { z } from 'zod';

interface Normal {
  mean: number;
  variance: number;
}

const total = (values: Float64Array): number => values.reduce((sum, value) => sum + value, 0);

function fitNormal(values: Float64Array, weight: Float64Array): Normal {
  const mass = total(weight) || 1;
  const mean = total(values.map((value, row) => weight[row] * value)) / mass;
  return { mean, variance: total(values.map((value, row) => weight[row] * (value - mean) ** 2)) / mass };
}

const logDensity = (x: number, { mean, variance }: Normal): number =>
  -0.5 * (Math.log(variance) + (x - mean) ** 2 / variance);

/** Treats the features as independent and normal within each class. */
export const NaiveBayes = defineClassifier({
  id: 'my-plugin/naive-bayes',
  version: 1,
  description: 'A weighted Gaussian naive Bayes classifier',
  schema: z.strictObject({
    smoothing: z.number().positive().default(0.001).describe('The share of a feature’s variance added to each class’s'),
  }),
  // What `fit` returns is plain data, so afml can save it and send it between threads.
  fit(data, { smoothing }) {
    const weight = data.sampleWeights();
    const floors = data.X.columns.map((values) => smoothing * fitNormal(values, weight).variance || 1);
    return Array.from(data.classes, (label) => {
      const own = weight.map((value, row) => (data.y[row] === label ? value : 0));
      const features = data.X.columns.map((values, index) => {
        const { mean, variance } = fitNormal(values, own);
        return { mean, variance: variance + floors[index] };
      });
      return { logPrior: Math.log(total(own)), features };
    });
  },
  predictProba(classes, X) {
    const probabilities = classes.map(() => new Float64Array(X.rows));
    for (let row = 0; row < X.rows; row++) {
      const scores = Float64Array.from(classes, ({ logPrior, features }) =>
        features.reduce((score, normal, index) => score + logDensity(X.columns[index][row], normal), logPrior),
      );
      const best = Math.max(...scores);
      const odds = scores.map((score) => Math.exp(score - best));
      odds.forEach((value, index) => (probabilities[index][row] = value / total(odds)));
    }
    return probabilities;
  },
});

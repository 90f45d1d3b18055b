import type { Classifier, Regressor } from '@afml/core';
import { mean } from '@afml/core/stats';
import { describe, expect, it } from 'vitest';
import { applyCurve, fitIsotonic } from './calibration/curves.js';
import reference from './fixtures/reference.json' with { type: 'json' };
import { expectClose, outputs, sample, type Target } from './fixtures/samples.js';
import * as afml from './index.js';

type Name = keyof typeof reference.exact;

function expectReference(name: Name, estimator: Classifier | Regressor, onTrainingRows: boolean): void {
  const expected = reference.exact[name];
  const data = sample(200, 1234567, expected.target as Target);
  const probe = onTrainingRows ? sample(12, 1234567, 'value') : sample(5, 7654321, 'value');
  expectClose(outputs(estimator.fit(data), probe.X), expected.outputs, 1e-8);
}

describe('on weighted rows', () => {
  it.each<[Name, Classifier | Regressor]>([
    ['logistic', new afml.LogisticRegression()],
    ['logisticWithoutIntercept', new afml.LogisticRegression({ C: 0.05, fitIntercept: false })],
    ['logisticBalanced', new afml.LogisticRegression({ C: 0.1, classWeight: 'balanced' })],
    ['logisticClassWeight', new afml.LogisticRegression({ C: 0.1, classWeight: { 1: 3 } })],
    ['multinomial', new afml.LogisticRegression({ C: 0.3 })],
    ['ridge', new afml.Ridge({ alpha: 25 })],
    ['ridgeWithoutIntercept', new afml.Ridge({ alpha: 3, fitIntercept: false })],
  ])('%s predicts what scikit-learn does', (name, estimator) => expectReference(name, estimator, false));

  const small = { maxDepth: 4, minSamplesLeaf: 8 };
  it.each<[Name, Classifier | Regressor]>([
    ['gini-binary', new afml.DecisionTreeClassifier(small)],
    ['gini-ternary', new afml.DecisionTreeClassifier(small)],
    ['entropy-binary', new afml.DecisionTreeClassifier({ ...small, criterion: 'entropy' })],
    ['entropy-ternary', new afml.DecisionTreeClassifier({ ...small, criterion: 'entropy' })],
    ['regressionTree', new afml.DecisionTreeRegressor({ minWeightFractionLeaf: 0.04 })],
    ['adaBoost', new afml.AdaBoostClassifier({ nEstimators: 15, learningRate: 0.7 })],
  ])('%s makes the cuts that scikit-learn does', (name, estimator) => expectReference(name, estimator, true));

  it('multinomial coefficients are those of scikit-learn', () => {
    const model = new afml.LogisticRegression({ C: 0.3 }).fit(sample(200, 1234567, 'ternary'));
    ['-1', '0', '1'].forEach((label, k) => {
      expectClose(Object.values(model.coefficients[label]), reference.multinomial.coefficients[k], 1e-8);
      expect(model.intercept[label]).toBeCloseTo(reference.multinomial.intercept[k], 8);
    });
  });

  it('isotonic regression is that of scikit-learn', () => {
    const data = sample(200, 1234567, 'binary');
    const claimed = data.X.columns[0].map((x) => Math.round(100 / (1 + Math.exp(-x))) / 100);
    const curve = fitIsotonic(claimed, data.y, data.sampleWeights());
    const fitted = reference.isotonic.map((_, i) => applyCurve(curve, i * 0.0497));
    expectClose(fitted, reference.isotonic, 1e-9);
  });
});

describe.each<Target>(['binary', 'ternary', 'value'])('held-out loss on a %s target', (target) => {
  const train = sample(3000, 2468, target);
  const test = sample(6000, 13579, target);
  const kind = target === 'value' ? 'Regressor' : 'Classifier';

  it.each([
    ['forest', new afml[`RandomForest${kind}`]({ minSamplesLeaf: 10 })],
    ['extra', new afml[`ExtraTrees${kind}`]({ minSamplesLeaf: 5 })],
    ['boosting', new afml[`HistGradientBoosting${kind}`]({ maxIter: 50, maxLeafNodes: 8, l2Regularization: 1 })],
  ] as const)('%s is at most 1 percent above that of scikit-learn', (name, estimator) => {
    const predicted = outputs(estimator.fit(train), test.X);
    const losses = test.y.map((y, row) =>
      target === 'value' ? (predicted[row] - y) ** 2 : -Math.log(predicted[test.classes.indexOf(y) * test.rows + row]),
    );
    const ratio = mean(losses) / reference.heldOut[`${name}-${target}`];
    expect(ratio).toBeLessThan(1.01);
    // The placing of bin edges alone moves boosting's loss by over 1%, in scikit-learn too, so it may be a little lower.
    expect(ratio).toBeGreaterThan(name === 'boosting' ? 0.98 : 0.99);
  });
});

// Why folds must be purged. The prices are a random walk, so no model can predict them. But neighbouring labels share
// most of their future, and slow features tell which rows are neighbours: shuffled k-fold finds skill that is not there.
import { dataset, Random } from '@afml/core';
import { mean } from '@afml/core/stats';
import { Accuracy, crossValidate, PurgedKFold } from '@afml/cv';
import { RandomForestClassifier } from '@afml/estimators';

const ROWS = 6000;
const HORIZON = 30;
const FOLDS = 5;
const random = new Random(1);

/** A series that keeps this share of its value at each step. */
function noise(persistence: number, length: number): Float64Array {
  let value = 0;
  return Float64Array.from({ length }, () => (value = persistence * value + random.normal()));
}

const price = noise(1, ROWS + HORIZON);
const t0 = Array.from({ length: ROWS }, (_, bar) => bar);
const data = dataset({
  X: Object.fromEntries(['a', 'b', 'c', 'd', 'e', 'f'].map((name) => [name, noise(0.995, ROWS)])),
  y: t0.map((bar) => Math.sign(price[bar + HORIZON] - price[bar])),
  t0,
  t1: t0.map((bar) => bar + HORIZON),
});

// Full-size bags and deep trees, as a forest that knows nothing of overlap would grow.
const forest = new RandomForestClassifier({
  nEstimators: 30,
  maxSamples: 1,
  minSamplesLeaf: 1,
  minWeightFractionLeaf: 0,
});
const scoring = new Accuracy();

// crossValidate refuses a splitter that leaks, so the shuffled folds are made by hand.
const rows = random.shuffle([...t0]);
const shuffled = Array.from({ length: FOLDS }, (_, fold) => {
  const model = forest.fit(data.take(rows.filter((_row, place) => place % FOLDS !== fold)));
  return scoring.score(model, data.take(rows.filter((_row, place) => place % FOLDS === fold)));
});
const purged = await crossValidate(forest, data, { cv: new PurgedKFold({ nSplits: FOLDS }), scoring });

export const accuracy = { shuffled: mean(shuffled), purged: purged.mean };

console.log('Accuracy on pure noise, where the truth is 0.5:');
console.log(`  shuffled k-fold  ${accuracy.shuffled.toFixed(3)}`);
console.log(`  purged k-fold    ${accuracy.purged.toFixed(3)}`);

import { RandomForestClassifier } from '@afml/estimators';
import { growth, race } from '../harness/index.js';
import { assertLogLoss, classification, peerInputs } from '../inputs/classification.js';

const train = classification(100_000, 1);
const test = classification(50_000, 2);
const inputs = peerInputs(train, test);
const forest = new RandomForestClassifier({
  nEstimators: 20,
  criterion: 'entropy',
  maxFeatures: 5,
  minSamplesLeaf: 50,
});
const model = forest.fit(train);
const check = (ours: typeof model, theirs: Record<string, Float64Array>): void =>
  assertLogLoss(ours.predictProba(test.X).column('1'), theirs.probability, test.y);

await race({
  name: 'Forest fit: 100k × 30, 20 trees',
  inputs,
  run: () => forest.fitAsync(train),
  peers: [
    { name: 'scikit-learn', script: 'trees.py:sklearn_forest', must: 5, goal: 12, once: true, check },
    { name: 'LightGBM', script: 'trees.py:lightgbm_forest', must: 1.5, goal: 3, check },
  ],
});

await race({
  name: 'Forest predict: the same rows',
  inputs,
  run: () => model.predictProba(train.X).column('1'),
  peers: [
    {
      name: 'scikit-learn',
      script: 'trees.py:sklearn_predict',
      must: 1,
      goal: 2,
      check: (ours, theirs) => assertLogLoss(ours, theirs.probability, train.y),
    },
  ],
});

await growth({
  name: 'Forest fit: time at 100k rows over 10k',
  size: 10_000,
  prepare(size) {
    const data = classification(size, 1);
    return () => forest.fit(data);
  },
});

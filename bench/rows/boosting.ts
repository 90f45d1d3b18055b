import { HistGradientBoostingClassifier } from '@afml/estimators';
import { race } from '../harness/index.js';
import { assertLogLoss, classification, peerInputs } from '../inputs/classification.js';

const train = classification(100_000, 1);
const test = classification(50_000, 2);

await race({
  name: 'Boosting: 100k × 30, 100 rounds, 31 leaves',
  inputs: peerInputs(train, test),
  run: () => new HistGradientBoostingClassifier({ maxIter: 100, maxLeafNodes: 31 }).fitAsync(train),
  peers: [
    {
      name: 'LightGBM',
      script: 'trees.py:lightgbm_boosting',
      must: 0.5,
      goal: 1.2,
      check: (ours, theirs) => assertLogLoss(ours.predictProba(test.X).column('1'), theirs.probability, test.y),
    },
  ],
});

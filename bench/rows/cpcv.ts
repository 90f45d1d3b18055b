import { dataset } from '@afml/core';
import { sum } from '@afml/core/stats';
import { CombinatorialPurgedKFold } from '@afml/cv';
import { assertSame, race } from '../harness/index.js';

// The peer purges a fixed number of rows, so every label gets the same length.
const labels = 100_000;
const length = 50;
const embargo = 1000;
const t0 = Float64Array.from({ length: labels }, (_, row) => row);
const data = dataset({ X: { time: t0 }, y: t0.map((time) => time % 2), t0, t1: t0.map((time) => time + length) });
const cv = new CombinatorialPurgedKFold({ nGroups: 10, nTestGroups: 2, embargo: `${embargo}ms` });

await race({
  name: 'CPCV(10, 2) splits: 100k labels',
  inputs: { labels, length, embargo },
  run: () => cv.split(data),
  peers: [
    {
      name: 'skfolio',
      script: 'cpcv.py:skfolio',
      must: 2,
      goal: 5,
      check: (ours, theirs) => {
        assertSame(
          ours.flatMap(({ train }) => [train.length, sum(train)]),
          theirs.train,
        );
        assertSame(
          ours.map(({ test }) => sum(test)),
          theirs.test,
        );
      },
    },
  ],
});

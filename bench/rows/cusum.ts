import { cusumFilter } from '@afml/labels';
import { assertSame, growth, race } from '../harness/index.js';
import { randomWalk } from '../inputs/barriers.js';

const prices = randomWalk(10_000_000);
const threshold = 0.01;

await race({
  name: 'CUSUM filter: 10M prices',
  inputs: { prices, threshold },
  run: () => cusumFilter(prices, { threshold }),
  peers: [
    {
      name: 'finmlkit',
      script: 'cusum.py:finmlkit',
      must: 2,
      goal: 4,
      check: (ours, theirs) => assertSame(ours, theirs.events),
    },
  ],
});

await growth({
  name: 'CUSUM filter: time at 10M prices over 1M',
  size: 1_000_000,
  prepare: (size) => () => cusumFilter(prices.subarray(0, size), { threshold }),
});

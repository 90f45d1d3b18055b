import { fileURLToPath } from 'node:url';
import { Random } from '@afml/core';
import { averageUniqueness } from '@afml/core/spans';
import { mean } from '@afml/core/stats';
import { sequentialBootstrap } from '@afml/estimators';
import { assertClose, growth, limit, peakMemory, race, time } from '../harness/index.js';

function spans(labels: number, bars: number, longest: number): { start: Int32Array; end: Int32Array } {
  const random = new Random(1);
  const start = Int32Array.from({ length: labels }, () => random.int(bars)).sort();
  return { start, end: start.map((bar) => bar + random.int(longest)) };
}

const small = spans(1000, 5000, 50);

/** Two random samples cannot be equal, but their uniqueness must agree. */
function uniquenessOf(drawn: ArrayLike<number>): number[] {
  const [start, end] = [small.start, small.end].map((bars) => Int32Array.from(drawn, (label) => bars[label]));
  return [drawn.length, mean(averageUniqueness({ start, end }))];
}

// One call is too short for the harness's single warm-up to reach optimised code.
for (let seed = 0; seed < 200; seed++) sequentialBootstrap(small, { seed });

await race({
  name: 'Sequential bootstrap: 1,000 labels, spans of 1–50 bars',
  inputs: small,
  run: () => sequentialBootstrap(small),
  peers: [
    {
      name: 'mlfinpy',
      script: 'sequential_bootstrap.py:mlfinpy',
      must: 1000,
      goal: 5000,
      once: true,
      check: (ours, theirs) => assertClose(uniquenessOf(ours), uniquenessOf(theirs.drawn), 0.01),
    },
  ],
});

const light = spans(100_000, 500_000, 50);
const heavy = spans(100_000, 100_000, 5000);
limit({
  name: 'Sequential bootstrap, 100k labels: time with 2,500 labels on each bar over time with 5',
  value:
    (await time(() => sequentialBootstrap(heavy))).seconds / (await time(() => sequentialBootstrap(light))).seconds,
  unit: '×',
  must: 5,
});

await growth({
  name: 'Sequential bootstrap: time at 100k labels over 10k',
  size: 10_000,
  prepare(size) {
    const labels = spans(size, 5 * size, 50);
    return () => sequentialBootstrap(labels);
  },
});

limit({
  name: '500 sequentially bootstrapped trees on 30,000 labels over 1.3M bars: peak memory',
  value: peakMemory([fileURLToPath(new URL('../jobs/sequential-forest.js', import.meta.url))]),
  unit: 'MB',
  must: 1000,
});

import type { Labels } from '@afml/core';
import { averageUniqueness } from '@afml/labels';
import { assertClose, growth, race } from '../harness/index.js';
import { barrierInputs, labeler } from '../inputs/barriers.js';

function labelsOver(barCount: number): Labels {
  const { bars, ...options } = barrierInputs(barCount);
  return labeler.label(bars, options);
}

const barCount = 1_000_000;
const labels = labelsOver(barCount);

await race({
  name: 'Average uniqueness: 100k labels, 1M bars',
  inputs: { bars: barCount, start: labels.start, end: labels.end },
  run: () => averageUniqueness(labels),
  peers: [
    {
      name: 'finmlkit',
      script: 'uniqueness.py:finmlkit',
      must: 10,
      goal: 30,
      check: (ours, theirs) => assertClose(ours, theirs.uniqueness),
    },
  ],
});

await growth({
  name: 'Average uniqueness: time at 500k labels over 50k',
  size: 50_000,
  prepare(size) {
    const sized = labelsOver(10 * size);
    return () => averageUniqueness(sized);
  },
});

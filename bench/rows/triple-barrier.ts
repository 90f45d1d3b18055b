import { assertClose, assertSame, growth, limit, race, time } from '../harness/index.js';
import { barrierInputs, horizon, labeler } from '../inputs/barriers.js';

const { bars, events, target } = barrierInputs(1_000_000);
const label = () => labeler.label(bars, { events, target });

await race({
  name: 'Triple barrier: 100k events, 1M bars, horizon 500',
  inputs: { time: bars.time, close: bars.close, events, target: target[0], horizon },
  run: label,
  peers: [
    {
      name: 'finmlkit',
      script: 'triple_barrier.py:finmlkit',
      must: 2,
      goal: 4,
      check(ours, theirs) {
        assertSame(ours.end, theirs.end);
        assertSame(ours.label, theirs.label);
        assertClose(ours.return, theirs.return);
      },
    },
  ],
});

const batch = await time(label);
const streamed = await time(() => labeler.stream().push({ bars, events, target }));
limit({
  name: 'Triple barrier: time as one chunk of a stream over time as labels',
  value: streamed.cpuSeconds / batch.cpuSeconds,
  unit: '×',
  must: 1.5,
  goal: 1,
});

await growth({
  name: 'Triple barrier: time at 5M bars over 500k',
  size: 500_000,
  prepare(size) {
    const { bars, ...options } = barrierInputs(size);
    return () => labeler.label(bars, options);
  },
});

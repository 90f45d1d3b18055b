import { DollarBars, syntheticTicks, TickImbalanceBars } from '@afml/data';
import { assertClose, assertSame, race } from '../harness/index.js';

const BARS = 10_000;
const { time, price, size, side } = syntheticTicks({ length: 10_000_000, spacing: '100ms', spread: 1e-4 });
const threshold = price.reduce((value, tradePrice, row) => value + tradePrice * size[row], 0) / BARS;

await race({
  name: 'Dollar bars with OHLCV: 10M ticks to 10k bars, input checked',
  inputs: { price, size, threshold },
  // The peer carries each bar's overshoot.
  run: () => new DollarBars({ threshold, carry: true }).transform({ time, price, size }),
  peers: [
    {
      name: 'finmlkit',
      script: 'bars.py:finmlkit',
      must: 2,
      goal: 4,
      check(ours, theirs) {
        // The peer leaves the first trade out of the first bar, and the last bar ends exactly on a threshold.
        const inner = (column: Float64Array): Float64Array => column.subarray(1, BARS - 1);
        for (const name of ['high', 'low', 'close', 'volume'] as const)
          assertSame(inner(ours[name]), inner(theirs[name]));
        assertClose(inner(ours.vwap), inner(theirs.vwap));
      },
    },
  ],
});

// The two libraries learn a threshold in different ways, so only a fixed one gives the same bars.
const imbalance = Math.round(Math.sqrt(time.length / BARS));

await race({
  name: 'Tick-imbalance bars: 10M ticks, sides given',
  inputs: { time, price, size, side, threshold: imbalance },
  run: () => new TickImbalanceBars({ threshold: imbalance }).transform({ time, price, size, side }),
  peers: [
    {
      name: 'ml4t-engineer',
      script: 'bars.py:ml4t',
      must: 5,
      goal: 10,
      check(ours, theirs) {
        assertSame(ours.ticks, theirs.tick_count);
        assertSame(ours.close, theirs.close);
        assertSame(ours.volume, theirs.volume);
        assertSame(ours.buyVolume, theirs.buy_volume);
      },
    },
  ],
});

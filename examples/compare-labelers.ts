// Labels the same events in several ways, and compares the classes, holding times and overlap that each gives.
// Usage: npx jiti examples/compare-labelers.ts [TICK_FILE]
import type { Labeler } from '@afml/core';
import { mean } from '@afml/core/stats';
import { dropBadPrints, syntheticTicks, TickBars } from '@afml/data';
import { readTicks } from '@afml/data/node';
import {
  averageUniqueness,
  CusumFilter,
  EwmVolatility,
  FixedHorizon,
  TrendScanning,
  TripleBarrier,
} from '@afml/labels';

const file = process.argv.at(2);
const ticks = dropBadPrints(file ? await readTicks(file) : syntheticTicks());
const bars = new TickBars({ threshold: 50 }).transform(ticks);
const volatility = new EwmVolatility({ span: 100 });
const [target] = volatility.transform(bars).columns;
const events = new CusumFilter({ threshold: volatility, multiplier: 3 }).detect(bars);

function summarise(labeler: Labeler, trades?: typeof ticks): Record<string, number> {
  const labels = labeler.label(bars, { events, target, ticks: trades });
  const rounded = (values: ArrayLike<number>): number => Number(mean(values).toFixed(2));
  return {
    labels: labels.label.length,
    'share up': rounded(labels.label.map((label) => Number(label > 0))),
    'minutes spanned': rounded(labels.t1.map((t1, row) => (t1 - labels.t0[row]) / 60_000)),
    uniqueness: rounded(averageUniqueness(labels, bars)),
  };
}

const horizon = { bars: 50 };
const barriers = new TripleBarrier({ profitTake: 4, stopLoss: 4, horizon });
console.log(`${events.length} events on ${bars.close.length} bars of ${file ?? 'a synthetic market'}`);
console.table({
  'fixed horizon': summarise(new FixedHorizon({ horizon })),
  'barriers on closes': summarise(barriers),
  'barriers on highs and lows': summarise(barriers.with({ touch: 'highLow' })),
  'barriers on ticks': summarise(barriers.with({ touch: 'ticks' }), ticks),
  'trend scanning': summarise(new TrendScanning({ maxBars: horizon.bars })),
});

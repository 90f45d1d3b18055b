// Compares bar types as §2.3 and its exercises do: how steady the count is, and how close returns are to IID normal.
// Usage: npx jiti examples/compare-bars.ts [TICK FILE]
import { type BarSampler, type Bars, splitByInstrument } from '@afml/core';
import { correlation, mean, moments, standardDeviation, sum } from '@afml/core/stats';
import {
  DollarBars,
  DollarImbalanceBars,
  DollarRunBars,
  dropBadPrints,
  syntheticTicks,
  TickBars,
  TickImbalanceBars,
  TickRunBars,
  TimeBars,
  VolumeBars,
} from '@afml/data';
import { readTicks } from '@afml/data/node';

const BARS = 1000;
const HOUR = 3_600_000;
const PERIODS = 5;

const [file] = process.argv.slice(2);
const raw = file ? await readTicks(file) : syntheticTicks({ spread: 1e-4, sidePersistence: 0.5, clustering: 0.3 });
const ticks = dropBadPrints(splitByInstrument(raw)[0].table);
const { time, price, size } = ticks;

// Sizing from the whole file suits a comparison. A backtest must not do it, as it looks ahead.
const tradingHours = [...new Set(time.map((at) => Math.floor(at / HOUR)))];
const ticksPerBar = Math.max(2, Math.round(time.length / BARS));
const samplers: BarSampler[] = [
  new TimeBars({ interval: `${Math.ceil((tradingHours.length * HOUR) / BARS)}ms` }),
  new TickBars({ threshold: ticksPerBar }),
  new VolumeBars({ threshold: sum(size) / BARS }),
  new DollarBars({ threshold: sum(price.map((value, row) => value * size[row])) / BARS }),
  new TickImbalanceBars({ expectedTicks: ticksPerBar }),
  new DollarImbalanceBars({ expectedTicks: ticksPerBar }),
  new TickRunBars({ expectedTicks: ticksPerBar }),
  new DollarRunBars({ expectedTicks: ticksPerBar }),
];

/** The deviation over the mean of the number of bars in each fifth of the hours that have trades. */
function countVariation(bars: Bars): number {
  const periodOf = new Map(tradingHours.map((hour, k) => [hour, Math.floor((k * PERIODS) / tradingHours.length)]));
  const counts = new Float64Array(PERIODS);
  let period = 0;
  for (const close of bars.time) counts[(period = periodOf.get(Math.floor(close / HOUR)) ?? period)]++;
  return standardDeviation(counts) / mean(counts);
}

/** Returns across a closed market are left out, or a few overnight gaps would decide the kurtosis. */
function sessionReturns({ time, close }: Bars): Float64Array {
  const sessionOf = new Map<number, number>();
  for (const hour of tradingHours) sessionOf.set(hour, sessionOf.get(hour - 1) ?? hour);
  const session = time.map((at) => sessionOf.get(Math.floor(at / HOUR)) ?? NaN);
  return close
    .map((price, row) => Math.log(price / close[row - 1]))
    .filter((_, row) => session[row] === session[row - 1]);
}

function describe(bars: Bars): Record<string, number> {
  const returns = sessionReturns(bars);
  const { skewness, kurtosis } = moments(returns);
  const round = (value: number): number => Number(value.toFixed(3));
  return {
    bars: bars.time.length,
    'count variation': round(countVariation(bars)),
    'serial correlation': round(correlation(returns.subarray(1), returns.subarray(0, -1))),
    kurtosis: round(kurtosis),
    'Jarque-Bera': Math.round((returns.length / 6) * (skewness ** 2 + (kurtosis - 3) ** 2 / 4)),
  };
}

const comparison = Object.fromEntries(samplers.map((sampler) => [sampler.id, describe(sampler.transform(ticks))]));

console.log(`${time.length} trades from ${file ?? 'a synthetic market'}`);
for (const { message } of ticks.notes ?? []) console.log(message);
console.table(comparison);
console.log('Normal returns have a kurtosis of 3, and a Jarque-Bera statistic under 6 in 95% of samples.');

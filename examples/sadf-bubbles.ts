// Dates explosive periods with SADF (§17.4.2), against critical values simulated for the same length.
// Usage: npx jiti examples/sadf-bubbles.ts [FILE OF DAILY BARS]
import { type Bars, DAY_MS, positionsWhere, Random, splitByInstrument, takeTable } from '@afml/core';
import { readBars } from '@afml/data/node';
import { sadf, sadfCriticalValues } from '@afml/features';

/** Ten years of a random walk, with a bubble in the seventh that then bursts. */
function syntheticBubble(): Bars {
  const random = new Random(1);
  const time = Float64Array.from({ length: 520 }, (_, week) => Date.UTC(2000, 0, 8) + 7 * DAY_MS * week);
  let level = 0;
  const bubble = (week: number): number => (week >= 312 && week < 364 ? 0.02 * 1.08 ** (week - 312) : 0);
  return { time, close: time.map((_, week) => 100 * Math.exp((level += 0.02 * random.normal()) + bubble(week))) };
}

const [file] = process.argv.slice(2);
const bars = file ? splitByInstrument(await readBars(file))[0].table : syntheticBubble();

// Weekly closes keep the simulation short. A daily bar is stamped at the midnight that ends it, and the epoch was a Thursday.
const weekOf = (row: number): number => Math.floor(((bars.time[row] - 1) / DAY_MS + 3) / 7);
const { time, close } = takeTable(
  bars,
  positionsWhere(bars.close.length, (row) => weekOf(row) !== weekOf(row + 1)),
);

const options = { lags: 1, minLength: 52 };
const statistic = sadf(close.map(Math.log), options);
const { pointwise, supremum } = sadfCriticalValues({ ...options, length: close.length });
const above = (week: number): boolean => statistic[week] > pointwise['95%'][week];
const date = (week: number): string => new Date(time[week] - 1).toISOString().slice(0, 10);

const episodes = [];
for (let from = 0; from < close.length; from++) {
  if (!above(from) || above(from - 1)) continue;
  let to = from;
  while (above(to + 1)) to++;
  const peak = Math.max(...statistic.subarray(from, to + 1));
  const yearBefore = close[statistic.indexOf(peak, from)] / close[statistic.indexOf(peak, from) - 52] - 1;
  episodes.push({
    from: date(from),
    to: date(to),
    weeks: to - from + 1,
    peak: Number(peak.toFixed(2)),
    'year to the peak': `${(100 * yearBefore).toFixed(0)}%`,
  });
}

const highest = statistic.reduce((most, value) => (value > most ? value : most), -Infinity);
console.log(`${file ?? 'A synthetic bubble in 2006'}: ${close.length} weeks, ${date(0)} to ${date(close.length - 1)}.`);
console.log('Weeks above the 95% line. SADF also fires on a fall that accelerates.');
console.table(episodes);
console.log(`The highest value is ${highest.toFixed(2)}, on ${date(statistic.indexOf(highest))}.`);
console.log(`A random walk of this length exceeds ${supremum['95%'].toFixed(2)} somewhere in 5% of runs.`);

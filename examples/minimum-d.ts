// Finds the smallest order of differencing that passes the ADF test (§5.6), and checks it on the bars that came later.
// Usage: npx jiti examples/minimum-d.ts [BAR FILE]
import { splitByInstrument } from '@afml/core';
import { correlation } from '@afml/core/stats';
import { syntheticBars } from '@afml/data';
import { readBars } from '@afml/data/node';
import { adfTest, fracDiff, minimumD, type MinimumD } from '@afml/features';

const [file] = process.argv.slice(2);
const bars = file ? splitByInstrument(await readBars(file))[0].table : syntheticBars({ length: 12_000 });
const logPrices = bars.close.map(Math.log);
const opening = Math.floor(logPrices.length / 4);

const summary = ({ d, cutoff, width, weightSum, lags, correlation, passed }: MinimumD): string =>
  `${passed ? 'd' : 'nothing passes; the largest d'} = ${d}, cutoff ${cutoff} (${width} weights summing to ${weightSum.toFixed(3)}), ` +
  `${lags} lags, correlation ${correlation.toFixed(3)}`;

console.log(`${file ?? 'Synthetic bars'}: ${logPrices.length} bars, searching on the first ${opening}.`);
const found = minimumD(logPrices, { opening });
console.table(
  found.table
    .filter(({ d }) => d <= found.d + 0.1 || d === 1)
    .map(({ d, width, weightSum, lags, statistic, criticalValue, correlation }) => ({
      d,
      width,
      'weight sum': Number(weightSum.toFixed(3)),
      lags,
      ADF: Number(statistic.toFixed(2)),
      '5% value': Number(criticalValue.toFixed(2)),
      correlation: Number(correlation.toFixed(3)),
    })),
);
console.log(`Opening stretch: ${summary(found)}`);

const later = fracDiff(logPrices, { d: found.d, cutoff: found.cutoff }).subarray(opening);
const { statistic, pValue } = adfTest(later);
const memory = correlation(later, logPrices.subarray(opening));
console.log(
  `That filter on the later bars: ADF ${statistic.toFixed(2)}, p = ${pValue.toPrecision(2)}, correlation ${memory.toFixed(3)}`,
);

console.log('\nOn all the bars, which a backtest must not do:');
console.log(`  Lags by AIC: ${summary(minimumD(logPrices))}`);
console.log(`  Snippet 5.4: ${summary(minimumD(logPrices, { cutoff: 0.01, lags: 1 }))}`);

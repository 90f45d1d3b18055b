// Tries 60 moving-average rules and asks whether the best one is more than luck.
// Run: npx jiti examples/backtest-overfitting.ts [FILE of one instrument's bars]
import {
  backtest,
  deflatedSharpeRatio,
  probabilisticSharpeRatio,
  probabilityOfBacktestOverfitting,
  resolveCosts,
  sharpeRatio,
} from '@afml/backtest';
import { ewmState, ewmUpdate } from '@afml/core/stats';
import { syntheticBars } from '@afml/data';
import { readBars } from '@afml/data/node';

const file = process.argv[2];
const bars = file ? await readBars(file) : syntheticBars({ length: 2500, spacing: '1d', seed: 1 });
const { costs, description } = resolveCosts(bars);

const rules = Array.from({ length: 30 }, (_, i) => Math.round(3 * 1.17 ** i) + i).flatMap((span) => [
  { name: `follow the ${span}-bar average`, span, side: 1 },
  { name: `fade the ${span}-bar average`, span, side: -1 },
]);
const trials = rules.map(({ span, side }) => {
  const average = ewmState({ span });
  const positions = bars.close.map((close) => side * Math.sign(close - ewmUpdate(average, close)));
  return backtest({ positions, bars, costs }).returns;
});

const sharpes = trials.map((returns) => sharpeRatio(returns));
const best = sharpes.indexOf(Math.max(...sharpes));
export const psr = probabilisticSharpeRatio(trials[best]);
export const dsr = deflatedSharpeRatio(trials[best], { trials: rules.length, variance: 'no-skill' });
const { pbo } = probabilityOfBacktestOverfitting(trials);

console.log(`${file ?? 'A synthetic random walk'}, at ${description}`);
console.log(`The best of ${rules.length} rules is to ${rules[best].name}.`);
console.log(`PSR, as if it were the only one tried: ${psr.toFixed(3)}`);
console.log(`DSR, counting every rule:              ${dsr.toFixed(3)}`);
console.log(`Probability of backtest overfitting:   ${pbo.toFixed(3)}`);

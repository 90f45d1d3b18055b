// The out-of-sample experiment of §16.6: HRP against the minimum-variance and inverse-variance portfolios, under shocks.
// Usage: npx jiti examples/hrp-monte-carlo.ts [RUNS]. The book uses 10,000 runs.
import { type Allocator, deriveSeed, frame, Random } from '@afml/core';
import { mean, standardDeviation, variance } from '@afml/core/stats';
import { combineSeries, CriticalLineAlgorithm, HierarchicalRiskParity, InverseVariance } from '@afml/portfolio';

const RUNS = Number(process.argv[2] ?? 400);
if (!Number.isInteger(RUNS) || RUNS < 2) throw new Error('The argument is a number of runs, such as 2000.');
const [ROWS, WINDOW, HOLD] = [520, 260, 22];

/** Five independent assets and five noisy copies, with a shock common to a pair and another to one asset alone. */
function shockedReturns(random: Random): Float64Array[] {
  const noise = (deviation: number) => Float64Array.from({ length: ROWS }, () => deviation * random.normal());
  const sources = Array.from({ length: 5 }, () => noise(0.01));
  const copied = sources.map(() => sources[random.int(5)]);
  const copies = copied.map((source) => noise(0.0025).map((own, row) => own + source[row]));
  for (const struck of [[copied[0], copies[0]], [copied[4]]]) {
    for (const shock of [-0.5, 2]) {
      const row = WINDOW + random.int(ROWS - 1 - WINDOW);
      for (const column of struck) column[row] = shock;
    }
  }
  return [...sources, ...copies];
}

/** As in the book, weights stay constant between estimates and trading is free; walkForwardAllocation assumes neither. */
function totalReturn(allocator: Allocator, columns: Float64Array[]): number {
  const rows = (from: number, to: number) =>
    frame(Object.fromEntries(columns.map((column, asset) => [`asset${asset}`, column.subarray(from, to)])));
  let growth = 1;
  for (let row = WINDOW; row < ROWS; row += HOLD) {
    const { weights } = allocator.fit(rows(row - WINDOW, row));
    for (const value of combineSeries(rows(row, row + HOLD), weights)) growth *= 1 + value;
  }
  return growth - 1;
}

const rivals = [
  { name: 'CLA', allocator: new CriticalLineAlgorithm(), published: 0.1157 },
  { name: 'IVP', allocator: new InverseVariance(), published: 0.0928 },
  { name: 'HRP', allocator: new HierarchicalRiskParity(), published: 0.0671 },
];

console.log(`Variance of the total return across ${RUNS} runs`);
for (const { name, allocator, published } of rivals) {
  const totals = Array.from({ length: RUNS }, (_, run) =>
    totalReturn(allocator, shockedReturns(new Random(deriveSeed(1, run)))),
  );
  const centre = mean(totals);
  const error = standardDeviation(totals.map((total) => (total - centre) ** 2)) / Math.sqrt(RUNS);
  console.log(`${name}  ${variance(totals).toFixed(4)} ± ${error.toFixed(4)}   published ${published}`);
}

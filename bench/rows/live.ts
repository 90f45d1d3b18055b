import { sliceTable } from '@afml/core';
import { quantile } from '@afml/core/stats';
import { syntheticTicks } from '@afml/data';
import { freezeStrategy, Ledger, loadStrategy, runStudy } from '@afml/study';
import { limit, time } from '../harness/index.js';

const CHUNK = 10_000;
const ticks = syntheticTicks({ length: 2_000_000, spacing: '1s', spread: 1e-4 });
const rows = ticks.time.length;
const run = await runStudy({}, { market: { ticks }, ledger: new Ledger(), importance: false });
const strategy = loadStrategy((await freezeStrategy(run)) as Uint8Array);
const tickAt = (row: number) => ({
  time: ticks.time[row],
  price: ticks.price[row],
  size: ticks.size[row],
  side: ticks.side[row],
});

const chunked = await time(() => {
  const stream = strategy.stream();
  let signals = 0;
  for (let from = 0; from < rows; from += CHUNK) signals += stream.push(sliceTable(ticks, from, from + CHUNK)).length;
  return signals;
});
const single = await time(() => {
  const stream = strategy.stream();
  let signals = 0;
  for (let row = 0; row < rows; row++) signals += stream.pushTick(tickAt(row)).length;
  return signals;
});
if (chunked.result !== run.result.bars || single.result !== run.result.bars) throw new Error('A bar gave no signal');

const stream = strategy.stream();
const delays: number[] = [];
for (let row = 0; row < rows; row++) {
  const start = performance.now();
  if (stream.pushTick(tickAt(row)).length > 0) delays.push(performance.now() - start);
}

const perSecond = { unit: 'M ticks/s', higherIsBetter: true };
limit({
  name: 'Live, default study: chunks of 10,000 ticks',
  value: rows / chunked.seconds / 1e6,
  must: 5,
  ...perSecond,
});
limit({ name: 'Live, default study: one tick at a time', value: rows / single.seconds / 1e6, must: 1, ...perSecond });
limit({
  name: 'Live, default study: closing tick to signal, 99th percentile',
  value: quantile(delays, 0.99),
  unit: 'ms',
  must: 1,
});

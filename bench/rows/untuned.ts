import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { concatRows, type Dataset, dataset, frame, inlineExecutor, Random } from '@afml/core';
import { LineReader, syntheticBars, syntheticTicks } from '@afml/data';
import { LogisticRegression, RandomForestClassifier } from '@afml/estimators';
import { Ledger, runStudy } from '@afml/study';
import { assertClose, growth, limit, peakMemory, race, time } from '../harness/index.js';

const random = new Random(1);
const noise = (length: number): Float64Array => Float64Array.from({ length }, () => random.normal());
const columns = (count: number, rows: number): Record<string, Float64Array> =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`x${index}`, noise(rows)]));

function labelled({ rows = 500, features = 10, classes = 2, span = 3 }): Dataset {
  const X = columns(features, rows);
  const y = X.x0.map((value) => Math.floor(classes / (1 + Math.exp(-value - random.normal()))));
  const t0 = y.map((_, row) => row);
  return dataset({ X, y, t0, t1: t0.map((start) => start + span), weighting: 'uniqueness' });
}

await growth({
  name: 'Default study: time at 50 instruments over 5',
  size: 5,
  must: 15,
  prepare(instruments) {
    const market = { bars: syntheticBars({ length: 500, spacing: '1d', instruments }) };
    return () => runStudy({}, { market, ledger: new Ledger(), importance: false, executor: inlineExecutor });
  },
});

await growth({
  name: 'Forest fit: time at 20 classes over 2',
  size: 2,
  must: 15,
  prepare(classes) {
    const data = labelled({ rows: 2000, classes });
    return () => new RandomForestClassifier({ nEstimators: 20 }).fit(data);
  },
});

await growth({
  name: 'Sequentially bootstrapped forest: time at 2,000 overlapping labels over 200',
  size: 200,
  must: 5,
  prepare(span) {
    const data = labelled({ rows: 5000, features: 3, span });
    return () => new RandomForestClassifier({ nEstimators: 5, bootstrap: 'sequential', maxSamples: 1 }).fit(data);
  },
});

await growth({
  name: 'Replacing a column and reordering a frame: time at 3,000 columns over 300',
  size: 300,
  prepare(count) {
    const wide = frame(columns(count, 10));
    const reversed = [...wide.names].reverse();
    return () => reversed.slice(0, 100).map((name) => wide.assign(wide.select([name])).select(reversed).rows);
  },
});

await growth({
  name: 'Default study: time at 300k imported bars over 30k',
  size: 30_000,
  once: true,
  prepare(length) {
    const market = { bars: syntheticBars({ length, spacing: '1m' }) };
    return () => runStudy({}, { market, ledger: new Ledger(), importance: false, executor: inlineExecutor });
  },
});

for (const [rows, features, classes] of [
  [100_000, 30, 2],
  [2000, 500, 20],
]) {
  const data = labelled({ rows, features, classes, span: 0 });
  await race({
    name: `Logistic regression: ${rows.toLocaleString('en')} × ${features}, ${classes} classes`,
    inputs: { columns: concatRows(data.X.columns), y: data.y },
    run: () => new LogisticRegression().fit(data),
    peers: [
      {
        name: 'scikit-learn',
        script: 'linear.py:sklearn_logistic',
        check: (model, theirs) => assertClose(model.predictProba(data.X).column('1'), theirs.probability, 1e-4),
      },
    ],
  });
}

const ticks = syntheticTicks({ length: 300, instruments: 300 });
const lines = Array.from(
  ticks.time,
  (moment, row) =>
    `${Math.round(moment)},${ticks.price[row].toFixed(4)},${ticks.size[row]},S${ticks.instrument?.[row]}`,
);
const reading = await time(async () => {
  const reader = new LineReader();
  await reader.push('time,price,size,symbol');
  for (let from = 0; from < lines.length; from += 2000) {
    for (const { error } of await reader.pushAll(lines.slice(from, from + 2000))) if (error) throw error;
  }
});
limit({
  name: 'Live CSV lines, 300 instruments',
  value: lines.length / reading.cpuSeconds / 1e3,
  unit: 'k lines/s',
  higherIsBetter: true,
  must: 150,
});

mkdirSync('ledger');
const ledger = new Ledger({
  ...new Ledger().store,
  write: async (name, bytes) => writeFileSync(join('ledger', name), bytes),
});
const hours = syntheticBars({ length: 15_000, spacing: '1h' }).time;
const returns = noise(hours.length + 1000);
for (let trial = 0; trial < 1000; trial++) {
  await ledger.declare({ label: `${trial}`, time: hours, returns: returns.subarray(trial, trial + hours.length) });
}
limit({
  name: 'Resident memory: a study beside 1,000 trials of 15,000 periods',
  value: peakMemory([fileURLToPath(new URL('../jobs/crowded-ledger.js', import.meta.url)), 'ledger']),
  unit: 'MB',
  must: 300,
});

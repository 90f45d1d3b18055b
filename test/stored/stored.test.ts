// Each folder holds what one format version wrote, and in expected.json what that release made of it. Every later
// release must open them and agree, so they are never written again.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { loadModel, sliceTable } from '../../packages/core/dist/index.js';
import { components, loadStrategy } from '../../packages/study/dist/index.js';
import { openLedger } from '../../packages/study/dist/node/index.js';
import { SNAPSHOT_ROW, STORED_FEATURES, storedTicks } from './market.js';

const versions = readdirSync(new URL('.', import.meta.url)).filter((name) => /^format-\d+$/.test(name));

describe.each(versions)('%s', (version) => {
  const path = (name) => fileURLToPath(new URL(`${version}/${name}`, import.meta.url));
  const expected = JSON.parse(readFileSync(path('expected.json'), 'utf8'));
  const positionsOf = (signals) => signals.map(({ position }) => position);

  test('a model opens and predicts as it did', () => {
    const probabilities = loadModel(readFileSync(path('model.afml')), components)
      .predictProba(STORED_FEATURES)
      .column('1');
    expect([...probabilities]).toEqual(expected.probabilities.map((probability) => expect.closeTo(probability, 12)));
  });

  test('a strategy opens and takes the positions that it did, afresh or from its snapshot', () => {
    const strategy = loadStrategy(readFileSync(path('strategy.afml')));
    const ticks = storedTicks();
    expect(positionsOf(strategy.stream().push(ticks)).slice(-expected.positions.length)).toEqual(expected.positions);
    const resumed = strategy.stream({ snapshot: readFileSync(path('snapshot.afml')) });
    expect(positionsOf(resumed.push(sliceTable(ticks, SNAPSHOT_ROW)))).toEqual(expected.positions);
  });

  test('a ledger opens with every trial and its count', async () => {
    const ledger = openLedger(path('ledger'));
    const trials = await ledger.trials();
    expect(trials.map(({ id, label, returns }) => ({ id, label, periods: returns?.length ?? null }))).toEqual(
      expected.trials,
    );
    expect(await ledger.count(trials[0].range, trials[0].time)).toEqual(expected.count);
  });
});

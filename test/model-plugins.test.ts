import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { afml, scratchFolder } from '../packages/cli/src/fixtures/afml.js';
import { hasBinding } from '../packages/plugin-tfjs/src/fixtures/binding.js';

const models = [
  { id: '@afml/plugin-xgboost/classifier', options: { nEstimators: 40, maxDepth: 3 }, absent: false },
  { id: '@afml/plugin-tfjs/mlp-classifier', options: { maxIter: 15 }, absent: false },
  {
    id: '@afml/plugin-tfjs/mlp-classifier',
    options: { hiddenLayerSizes: [], learningRateInit: 0.1, maxIter: 8, backend: 'node' },
    absent: !hasBinding,
  },
];

for (const { absent, ...model } of models) {
  test.skipIf(absent)(
    `a study of ${JSON.stringify(model)} is the same on one worker or two, and its strategy runs`,
    { timeout: 300_000 },
    () => {
      const cwd = scratchFolder();
      afml(['synth', '--length', '45000', '--edge', 'trend', '--out', 'trades.csv'], { cwd });
      const study = {
        plugins: [model.id.slice(0, model.id.lastIndexOf('/'))],
        data: 'trades.csv',
        primary: { id: 'breakout' },
        features: [{ id: 'momentum' }, { id: 'rsi' }, { id: 'returns' }],
        model,
        validation: { nSplits: 4, nGroups: 4 },
      };
      writeFileSync(join(cwd, 'study.json'), JSON.stringify(study));
      const run = (workers: string) =>
        afml(['run', 'study.json', '--json', '--workers', workers, '--ledger', `ledger-${workers}`], { cwd });

      const alone = run('1');
      expect(alone.status, alone.stderr).toBe(0);
      expect(alone.json().walkForward.sharpe).toEqual(expect.any(Number));
      // Node then reports each thread that starts.
      vi.stubEnv('NODE_DEBUG', 'worker');
      onTestFinished(() => void vi.unstubAllEnvs());
      const shared = run('2');
      vi.unstubAllEnvs();
      expect(shared.stderr).toMatch(/created Worker with ID 2/);
      expect(shared.stderr).not.toMatch(/runs on one core|tensorflow\/core/);
      expect(shared.json()).toEqual(alone.json());

      const { status, stdout, stderr } = afml(
        ['predict', 'afml-out/strategy.afml', 'trades.csv', '--plugin', study.plugins[0]],
        { cwd },
      );
      expect(status, stderr).toBe(0);
      expect(
        stdout
          .trim()
          .split('\n')
          .some((line) => JSON.parse(line).position !== 0),
      ).toBe(true);
    },
  );
}

describe('afml allocate --backend', () => {
  function allocate(...flags: string[]) {
    const cwd = scratchFolder();
    const days = Array.from({ length: 200 }, (_, day) => [
      new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10),
      ...[1, 2, 3, 4].map((asset) => 100 + asset * Math.sin(asset * day * day) + Math.cos(day)),
    ]);
    writeFileSync(join(cwd, 'prices.csv'), ['Date,A,B,C,D', ...days].join('\n'));
    return afml(['allocate', 'prices.csv', '--json', ...flags], { cwd });
  }

  test('it says which backend ran, and the weights agree with float64 to six places', () => {
    const exact = allocate().json().weights;
    const close = Object.fromEntries(Object.keys(exact).map((name) => [name, expect.closeTo(exact[name], 6)]));
    for (const [flag, backend] of [
      ['tfjs', hasBinding ? 'tfjs-node' : 'tfjs-wasm'],
      ['tfjs:wasm', 'tfjs-wasm'],
    ]) {
      const { status, json, stderr } = allocate('--backend', flag);
      expect(status, stderr).toBe(0);
      expect(json()).toMatchObject({ backend, weights: close });
      expect(json().weights).not.toEqual(exact);
      expect(stderr).toContain(`ran on ${backend}, in float32`);
    }
  });

  test.each([
    ['tfjs:node-gpu', 'npm install @tensorflow/tfjs-node-gpu'],
    ['tfjs:wams', 'wasm'],
    ['cuda', 'tfjs:node'],
  ])('%s is refused with a remedy', (flag, remedy) => {
    expect(allocate('--backend', flag)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(remedy),
    });
  });
});

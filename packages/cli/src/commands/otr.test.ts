import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { simulateOrnsteinUhlenbeck } from '@afml/backtest';
import { expect, it } from 'vitest';
import { afml, scratchFolder } from '../fixtures/afml.js';

function folderWithPanel() {
  const cwd = scratchFolder();
  const [spread, walk] = [10, Infinity].map((halfLife) =>
    simulateOrnsteinUhlenbeck({ length: 1500, halfLife, mean: 500 }),
  );
  const day = (i: number) => new Date(Date.UTC(2015, 0, 1 + i)).toISOString().slice(0, 10);
  const rows = Array.from(spread, (price, i) => `${day(i)},${price},${walk[i]}`);
  writeFileSync(join(cwd, 'prices.csv'), ['date,SPREAD,WALK', ...rows].join('\n'));
  return cwd;
}

it('finds the best rule from parameters', () => {
  const { best, mesh } = afml(['otr', '--half-life', '10', '--forecast', '5', '--paths', '4000', '--json']).json();
  expect(best.profitTake).toBeCloseTo(5, -0.1);
  expect(mesh.sharpe).toHaveLength(21);
});

it('fits a file, and says when it is a random walk', () => {
  const cwd = folderWithPanel();
  const otr = (...flags: string[]) => afml(['otr', 'prices.csv', '--paths', '2000', ...flags], { cwd });
  expect(otr('--instrument', 'SPREAD', '--entry', '505').stdout).toMatch(/^The best rule[^]*short from 505/);
  expect(otr('--instrument', 'WALK').stdout).toMatch(/^No rule is optimal/);
  expect(otr()).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/--instrument.*SPREAD/) });
});

it('refuses a flag that would have no effect', () => {
  expect(afml(['otr', 'prices.csv', '--half-life', '5'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--half-life'),
  });
});

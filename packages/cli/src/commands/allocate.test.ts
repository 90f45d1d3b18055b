import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS, Random } from '@afml/core';
import { describe, expect, it } from 'vitest';
import { hasMarketFiles, marketFile } from '../../../../test/market-files.js';
import { afml, scratchFolder } from '../fixtures/afml.js';

const total = (weights: Record<string, number>) => Object.values(weights).reduce((sum, weight) => sum + weight, 0);

/** A folder whose prices.csv holds 400 days, from 2020-01-01, of independent assets with these daily deviations. */
function folderWith(deviations: Record<string, number>) {
  const random = new Random(1);
  const prices = Object.values(deviations).map(() => 100);
  const lines = Array.from({ length: 400 }, (_, day) => {
    Object.values(deviations).forEach((deviation, asset) => (prices[asset] *= 1 + deviation * random.normal()));
    return [new Date(Date.UTC(2020, 0, 1) + day * DAY_MS).toISOString().slice(0, 10), ...prices].join();
  });
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'prices.csv'), [['Date', ...Object.keys(deviations)].join(), ...lines].join('\n'));
  return cwd;
}

const allocate = (deviations: Record<string, number>, ...flags: string[]) =>
  afml(['allocate', 'prices.csv', ...flags], { cwd: folderWith(deviations) });

describe('afml allocate', () => {
  const assets = { BOND: 0.005, GOLD: 0.01, TECH: 0.01 };

  it('gives weights by name', () => {
    const { weights } = allocate(assets, '--json').json();
    expect(weights).toEqual({
      BOND: expect.closeTo(2 / 3, 1),
      GOLD: expect.closeTo(1 / 6, 1),
      TECH: expect.closeTo(1 / 6, 1),
    });
  });

  it('compares every method under the same bounds', () => {
    const { weights, comparison } = allocate(
      assets,
      '--method',
      'ivp',
      '--max-weight',
      '0.4',
      '--compare',
      '--json',
    ).json();
    expect(weights.BOND).toBeCloseTo(0.4, 12);
    expect(Object.keys(comparison)).toEqual(['hrp', 'herc', 'nco', 'cla', 'erc', 'ivp', 'equal']);
    expect(comparison.cla.effectiveAssets).toBeGreaterThan(2.7);
  });

  it('prints every percentage of the comparison to two places', () => {
    expect(allocate(assets, '--compare').stdout).toMatch(/^hrp( +-?\d+\.\d\d%){2} +\S+( +\d+\.\d\d%){3} /m);
  });

  it('gives the file’s own dates, as afml run and both reports do', () => {
    const cwd = folderWith(assets);
    const report = (name: string) => readFileSync(join(cwd, 'afml-out', name), 'utf8');
    expect(afml(['allocate', 'prices.csv', '--compare'], { cwd }).stdout).toContain('2020-09-10 to 2021-02-03');
    expect(report('allocation-report.html')).toContain('2020-09-10 to 2021-02-03');

    const study = { data: 'prices.csv', primary: { id: 'momentum' }, model: null };
    writeFileSync(join(cwd, 'study.json'), JSON.stringify(study));
    expect(afml(['run', 'study.json'], { cwd }).stdout).toContain('2020-01-01 to 2021-02-03');
    expect(report('report.html')).toContain('2020-01-01 to 2021-02-03');
    expect(report('report.html')).not.toContain('2021-02-04');
  });

  it('refuses a constant asset by name, until it is excluded', () => {
    expect(allocate({ ...assets, CASH: 0 })).toMatchObject({ status: 2, stderr: expect.stringContaining('"CASH"') });
    expect(allocate({ ...assets, CASH: 0 }, '--exclude', 'CASH', '--method', 'equal').stdout).toMatch(/GOLD +33\.33%/);
  });

  it('refuses flags that would have no effect', () => {
    expect(allocate(assets, '--cost-bps', '5')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--compare'),
    });
    expect(allocate(assets, '--method', 'cla', '--linkage', 'ward').status).toBe(2);
  });
});

describe.skipIf(!hasMarketFiles)('afml allocate on real panels', () => {
  it.each([
    ['mlfinlab_23etfs_2008-2016.csv', 23],
    ['pyportfolioopt_20stocks_late_listings.csv', 20],
    ['skfolio_sp500_20stocks_1990-2022.csv.gz', 20],
  ])('weighs every asset of %s with no options', (file, count) => {
    const { weights } = afml(['allocate', marketFile(`panels/${file}`), '--json']).json();
    expect(Object.values<number>(weights).filter((weight) => weight > 0)).toHaveLength(count);
    expect(total(weights)).toBeCloseTo(1, 12);
  });
});

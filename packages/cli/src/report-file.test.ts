import { readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { syntheticBars } from '@afml/data';
import { expect, it } from 'vitest';
import { afml, scratchFolder } from './fixtures/afml.js';

function folderWithPrices() {
  const cwd = realpathSync(scratchFolder());
  const [a, b] = [1, 2].map((seed) => syntheticBars({ length: 60, spacing: '1d', seed }));
  const rows = Array.from(
    a.time,
    (time, i) => `${new Date(time).toISOString().slice(0, 10)},${a.close[i]},${b.close[i]}`,
  );
  writeFileSync(join(cwd, 'prices.csv'), ['date,<mark>R&D,PLAIN', ...rows].join('\n'));
  return cwd;
}

const lastLine = (text: string) => text.trimEnd().split('\n').at(-1);
const OTR = ['otr', '--half-life', '10', '--paths', '200'];

it('ends each command with the path of a report of its own', () => {
  const cwd = folderWithPrices();
  const commands = {
    'report.html': ['run', 'prices.csv'],
    'allocation-report.html': ['allocate', 'prices.csv'],
    'otr-report.html': OTR,
  };
  for (const [name, args] of Object.entries(commands)) {
    const path = join(cwd, 'afml-out', name);
    expect(lastLine(afml(args, { cwd }).stdout)).toBe(`Report: ${path}`);
    expect(readFileSync(path, 'utf8')).not.toContain('<mark>');
  }
  expect(readFileSync(join(cwd, 'afml-out', 'allocation-report.html'), 'utf8')).toContain('&lt;mark&gt;R&amp;D');
});

it('keeps the path out of the JSON, and writes where --out says', () => {
  const cwd = folderWithPrices();
  const { json, stderr } = afml(['allocate', 'prices.csv', '--json', '--out', 'new/folder'], { cwd });
  expect(json()).toHaveProperty('weights');
  expect(lastLine(stderr)).toBe(`Report: ${join(cwd, 'new', 'folder', 'allocation-report.html')}`);
  expect(readdirSync(cwd)).not.toContain('afml-out');
});

it('prints no result when the report cannot be written', () => {
  expect(afml([...OTR, '--out', 'prices.csv'], { cwd: folderWithPrices() })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/prices\.csv.*is a file, not a folder/),
  });
});

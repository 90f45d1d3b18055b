import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { components } from '@afml/study';
import { expect, test } from 'vitest';
import { afml, scratchFolder } from '../fixtures/afml.js';

test('a new plugin takes its folder’s name, and its source passes the kit until a fault is put in', () => {
  const cwd = scratchFolder();
  expect(afml(['plugin', 'new', 'signals'], { cwd }).stdout).toContain('Wrote signals in signals');
  expect(afml(['plugin', 'check', 'signals'], { cwd }).stderr).toContain('Build it');

  const check = ['plugin', 'check', 'signals/src/index.ts', '--rows', '200'];
  const sound = afml([...check, '--json'], { cwd });
  expect([sound.status, sound.json().passed, sound.json().results.length]).toEqual([0, true, 19]);

  const model = join(cwd, 'signals/src/naive-bayes.ts');
  writeFileSync(model, readFileSync(model, 'utf8').replace('data.sampleWeights()', 'data.y.map(() => 1)'));
  const { status, stdout } = afml(check, { cwd });
  expect(status).toBe(2);
  expect(stdout).toMatch(/signals\/naive-bayes +weights +FAILED.*fails the weights check.*18 of 19 checks passed/s);

  expect(afml(['plugin', 'list', 'signals/src/index.ts', '--kind', 'bars'], { cwd }).stdout).toMatch(
    /^signals\/range-bars \(bars\) .*\n {2}range: number = 0.003 {2}The high less the low.*\n$/,
  );
});

test('a folder in use, and a name that npm would refuse, are refused', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'notes.txt'), 'mine');
  expect(afml(['plugin', 'new', '.', '--name', 'fine'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not an empty folder'),
  });
  expect(afml(['plugin', 'new', 'My Plugin'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cannot name a package'),
  });
});

test('the list holds every built-in component, with what each option takes', () => {
  const listed = afml(['plugin', 'list', '--json']).json();
  expect(listed.map(({ id }) => id)).toEqual(components.map(({ definition }) => definition.id));
  expect(listed.find(({ id }) => id === 'cusum-filter').options[0]).toMatchObject({
    name: 'threshold',
    type: 'number | indicator',
    required: true,
  });
});

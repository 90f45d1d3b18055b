import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { syntheticTicks } from '@afml/data';
import { readTicks } from '@afml/data/node';
import { describe, expect, it } from 'vitest';
import { afml, scratchFolder } from '../fixtures/afml.js';

describe('afml synth', () => {
  it('writes the market that the library makes from the same options', async () => {
    const cwd = scratchFolder();
    const flags = '--length 300 --instruments 2 --tail-degrees 4 --edge trend --half-life 20 --seed 7';
    expect(afml(['synth', '--out', 'ticks.csv', '--json', ...flags.split(' ')], { cwd }).json()).toMatchObject({
      kind: 'ticks',
      rows: 600,
    });
    expect(await readTicks(join(cwd, 'ticks.csv'), { cache: false })).toMatchObject(
      syntheticTicks({ length: 300, instruments: 2, tailDegrees: 4, edge: { kind: 'trend', halfLife: 20 }, seed: 7 }),
    );
  });

  it('writes bars that inspect recognises', () => {
    const cwd = scratchFolder();
    expect(
      afml(['synth', '--bars', '--length', '50', '--spacing', '1d', '--out', 'bars.parquet'], { cwd }).stdout,
    ).toContain('50 synthetic bars');
    expect(afml(['inspect', 'bars.parquet', '--json'], { cwd }).json()).toMatchObject({ kind: 'bars', rows: 50 });
  });

  it('refuses a strength with no edge, and writes nothing', () => {
    const cwd = scratchFolder();
    const { status, stderr } = afml(['synth', '--strength', '0.3', '--out', 'ticks.csv'], { cwd });
    expect([status, readdirSync(cwd)]).toEqual([2, []]);
    expect(stderr).toContain('edge.kind');
  });
});

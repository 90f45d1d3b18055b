import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { afml, scratchFolder } from '../fixtures/afml.js';

const returns = Array.from({ length: 600 }, (_, i) => (i % 10 < 7 ? 0.005 : -0.01));

function riskOf(text: string) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'result.json'), text);
  return afml(['risk', 'result.json', '--json'], { cwd });
}

it('gives the probability of failure from parameters', () => {
  const { stdout } = afml('risk --precision 0.7 --frequency 260 --gain 0.005 --loss -0.01'.split(' '));
  expect(stdout).toMatch(/^Acceptable: .* is 4\.8%/);
});

it('measures the strategy from the bets of a study', () => {
  const { strategy, observed } = riskOf(JSON.stringify({ bets: { returns, perYear: 260 } })).json();
  expect(strategy).toMatchObject({ precision: 0.7, frequency: 260, gain: 0.005, loss: -0.01 });
  expect(observed.binomialFailure).toBeCloseTo(0.0481, 4);
});

it.each([
  ['{', /not JSON/],
  ['{"bets":{"returns":[0.1,null]}}', /bets\.returns/],
  [JSON.stringify({ bets: { returns, perYear: null } }), /--frequency/],
])('explains a result file that it cannot use (%#)', (text, message) => {
  expect(riskOf(text)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

it('says why a strategy that seldom fails is still too risky', () => {
  const { stdout } = afml('risk --precision 0.998 --frequency 12 --gain 0.001 --loss -0.6'.split(' '));
  expect(stdout).toMatch(/^Too risky: .* is 4\.7%.* falls short/);
});

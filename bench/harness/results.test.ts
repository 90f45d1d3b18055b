import { expect, it } from 'vitest';
import { assertClose, assertSame } from './agreement.js';
import { formatTables, isMet, type LimitResult, type RaceResult } from './results.js';

const taking = (seconds: number) => ({ seconds, cpuSeconds: 2 * seconds });
const raceAgainst = (theirs: RaceResult['theirs']): RaceResult => ({
  kind: 'race',
  name: 'Job',
  peer: 'NumPy',
  ours: taking(1),
  theirs,
  must: 2,
  goal: 4,
});

it("compares the peer's time over ours with Must and Goal", () => {
  const results = [1.5, 2, 5].map((seconds) => raceAgainst(taking(seconds)));
  expect(results.map(isMet)).toEqual([false, true, true]);
  expect(formatTables(results, { cpu: false }).split('\n').slice(2)).toEqual([
    '| Job | NumPy | 1 | 1.5 | 1.5× | 2× | 4× | no |',
    '| Job | NumPy | 1 | 2 | 2× | 2× | 4× | Must |',
    '| Job | NumPy | 1 | 5 | 5× | 2× | 4× | Goal |',
  ]);
});

it.each(['peer absent', 'peer failed', 'results differ'] as const)('never counts "%s" as met', (reason) => {
  expect(isMet(raceAgainst(reason))).toBe(false);
  expect(formatTables([raceAgainst(reason)], { cpu: true })).toContain(reason);
});

it('treats a limit as a ceiling unless higher is better', () => {
  const row: LimitResult = { kind: 'limit', name: 'Job', value: 300, unit: 'MB', must: 400 };
  expect(isMet(row)).toBe(true);
  expect(isMet({ ...row, higherIsBetter: true })).toBe(false);
  expect(isMet({ ...row, value: NaN })).toBe(false);
});

it('rejects outputs that differ in length, value or missingness', () => {
  expect(() => assertClose([1, NaN, Infinity], [1 + 1e-12, NaN, Infinity])).not.toThrow();
  expect(() => assertClose([1], [1, 2])).toThrow('1 values');
  expect(() => assertClose([1], [NaN])).toThrow('value 0');
  expect(() => assertClose([1], [Infinity])).toThrow('value 0');
  expect(() => assertSame([1], [1 + 1e-12])).toThrow('value 0');
});

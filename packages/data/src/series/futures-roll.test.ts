import { readFileSync } from 'node:fs';
import { DAY_MS } from '@afml/core';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { hasMarketFiles, marketFile } from '../../../../test/market-files.js';
import type { FuturesContract } from './futures-contracts.js';
import { rollFutures } from './futures-roll.js';

function contract(name: string, expiryDay: number, firstDay: number, close: number[]): FuturesContract {
  const time = close.map((_, k) => (firstDay + k) * DAY_MS);
  return { name, expiry: expiryDay * DAY_MS, bars: { time, close, high: close.map((price) => price && price + 1) } };
}

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 10));
const front = contract('H', 2, 0, [100, 110, 121]);
const back = contract('M', 9, 0, [140, 150, 120, 132]);

describe('rollFutures', () => {
  const roll = (options = {}) => rollFutures([back, front], { rollBefore: '1d', ...options });

  it('earns the return of the contract that is held', () => {
    const rolled = roll();
    expect(rolled.rolls).toEqual([{ position: 1, time: DAY_MS, from: 'H', to: 'M', gap: 40 }]);
    expect([...rolled.rawClose]).toEqual([100, 110, 120, 132]);
    expect([...rolled.contract]).toEqual([0, 0, 1, 1]);
    expect([...rolled.return]).toEqual([NaN, ...near([0.1, -0.2, 0.1])]);
  });

  it.each([
    ['ratio', 'start', [100, 110, 88, 96.8], 121 * (110 / 150)],
    ['ratio', 'end', [1500 / 11, 150, 120, 132], 121],
    ['gap', 'start', [100, 110, 80, 92], 81],
    ['gap', 'end', [140, 150, 120, 132], 121],
    ['none', 'start', [100, 110, 120, 132], 121],
  ])('adjusts by %s from the %s', (method, anchor, close, highAfterRoll) => {
    const rolled = roll({ method, anchor });
    expect([...rolled.close]).toEqual(near(close));
    expect(rolled.high?.[2]).toBeCloseTo(highAfterRoll, 10);
  });

  it('keeps returns valid where the adjusted price goes negative', () => {
    const rolled = rollFutures([contract('H', 1, 0, [10, 10]), contract('M', 9, 1, [40, 20, 22])], {
      method: 'gap',
      rollBefore: '0d',
    });
    expect([...rolled.close]).toEqual([10, 10, -10, -8]);
    expect([...rolled.index]).toEqual(near([1, 1, 0.5, 0.55]));
  });

  it('treats a settle of zero as missing, and rolls at the next close that both have', () => {
    const rolled = rollFutures([front, contract('M', 9, 0, [140, 0, 120, 0, 132])], { rollBefore: '1d' });
    expect([...rolled.rawClose]).toEqual([100, 110, 121, 132]);
    expect(rolled.return[3]).toBeCloseTo(0.1, 10);
    expect(rolled.notes).toMatchObject([{ code: 'missing-settles', count: 2 }]);
  });

  it('does not roll when the data ends before the roll is due', () => {
    expect(rollFutures([contract('H', 50, 0, [1, 2]), contract('M', 90, 0, [3, 4])]).contracts).toEqual(['H']);
  });

  it.each([
    [[], 'no contracts'],
    [[front, contract('M', 9, 5, [1, 2])], 'no close in common'],
    [[front, { ...back, expiry: front.expiry }], 'expire together'],
    [[{ ...front, bars: { time: [2, 1], close: [1, 1] } }], 'earlier time at row 1'],
    [[contract('K', 9, 0, [18, -37])], 'negative close'],
  ])('refuses bad contracts (%#)', (contracts, message) => {
    expect(() => rollFutures(contracts)).toThrow(message);
  });
});

describe.skipIf(!hasMarketFiles)('rollFutures on twenty years of E-mini contracts', () => {
  const rowsOf = (text: string) =>
    text
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.trim().split(','));

  it('tracks the traded contracts with no jump at a roll or a zero settle', () => {
    const expiries = new Map(
      rowsOf(readFileSync(marketFile('futures/contract_dates.csv'), 'utf8')).map((row) => [row[0], row[2]]),
    );
    const contracts = Object.entries(unzipSync(readFileSync(marketFile('futures/ES_contracts.zip')))).map(
      ([file, bytes]) => {
        const rows = rowsOf(strFromU8(bytes)).sort(([a], [b]) => a.localeCompare(b));
        return {
          name: file.slice(0, 7),
          expiry: expiries.get(file.slice(3, 7) + file.slice(0, 3)) ?? '',
          bars: {
            time: rows.map(([date]) => Date.parse(date)),
            open: rows.map((row) => Number(row[1])),
            close: rows.map((row) => Number(row[6])),
          },
        };
      },
    );
    const rolled = rollFutures(contracts);
    // From fixtures/rolled_es.py.
    expect([rolled.time.length, rolled.rolls.length]).toEqual([5087, 80]);
    expect(rolled.index.at(-1)).toBeCloseTo(2.1722263048294246, 9);
    expect(rollFutures(contracts, { method: 'gap' }).close.at(-1)).toBeCloseTo(2260.0, 6);
    expect(Math.max(...rolled.return.subarray(1).map(Math.abs))).toBeLessThan(0.15);
    expect(rolled.open?.every((price) => price > 0)).toBe(true);
  });
});

import { frame, sliceTable } from '@afml/core';
import { describe, expect, it } from 'vitest';
import { TickBars } from '../bars/standard-bars.js';
import { marketBars, marketPanel, marketTicks } from '../read/panels.js';
import { parseMarket } from '../read/parse.js';
import { csvText } from './csv.js';
import { encodeTable } from './encode.js';

const start = Date.UTC(2024, 0, 15);
const ticks = {
  time: Float64Array.of(1705276800000001 / 1e3, 1705276800123457 / 1e3, start + 2000, start + 7000),
  price: Float64Array.of(0.1 + 0.2, 1e-7, 1234.567, 1e21),
  size: Float64Array.of(1, 2.5, 3, 4),
  side: Int8Array.of(1, -1, 0, 1),
  instrument: Int32Array.of(0, 1, 0, 1),
  instruments: ['=SUM(A1)', 'a,"b"'],
};

describe.each(['csv', 'parquet', 'arrow'] as const)('%s', (format) => {
  it('gives ticks back unchanged, from chunks too', async () => {
    const chunks = [sliceTable(ticks, 0, 0), sliceTable(ticks, 0, 1), sliceTable(ticks, 1, 4)];
    expect(marketTicks(await parseMarket(await encodeTable(chunks, format)))).toMatchObject(ticks);
  });

  it('writes a table with no rows', async () => {
    await expect(parseMarket(await encodeTable(sliceTable(ticks, 0, 0), format))).rejects.toThrow('No rows');
  });

  it('gives bars back with their closing times', async () => {
    const sampled = new TickBars({ threshold: 1 }).transform(ticks);
    const imported = { time: Float64Array.of(start, start + 864e5), close: Float64Array.of(1, 1.1) };
    for (const bars of [sampled, imported])
      expect(marketBars(await parseMarket(await encodeTable(bars, format)))).toMatchObject(bars);
  });

  it('gives a panel back with its gaps', async () => {
    const panel = { time: Float64Array.of(start, start + 864e5), prices: frame({ A: [1, 1.1], '=B': [NaN, 3] }) };
    expect(marketPanel(await parseMarket(await encodeTable(panel, format)))).toMatchObject(panel);
  });
});

it('writes times with six digits, and the header of a table with no rows', async () => {
  const text = async (rows: number) =>
    new TextDecoder().decode(
      await encodeTable(
        { time: new Float64Array(rows).fill(-0.25), price: new Float64Array(rows), size: new Float64Array(rows) },
        'csv',
      ),
    );
  expect(await text(1)).toBe('time,price,size\n1969-12-31T23:59:59.999750Z,0,0\n');
  expect(await text(0)).toBe('time,price,size\n');
});

it('keeps text from being a formula', () => {
  expect(['=1+1', '@x', '-2', 'a,b', 'BTC-USD'].map(csvText)).toEqual(["'=1+1", "'@x", "'-2", '"a,b"', 'BTC-USD']);
});

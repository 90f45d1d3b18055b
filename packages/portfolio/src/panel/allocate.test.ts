import { describe, expect, it } from 'vitest';
import { compounded, dailyPanel, expectClose, factorReturns, total } from '../fixtures/samples.js';
import { allocatePanel, InverseVariance, panelReturns } from '../index.js';

describe('panelReturns', () => {
  it('starts at the listing, keeps the move across a short gap and drops that across a long one', () => {
    const panel = dailyPanel({ a: [NaN, 4, 5, NaN, 10, NaN, NaN, 20, 30] });
    expect([...panelReturns(panel, { maxGap: 1 }).column('a')]).toEqual([NaN, 0.25, 0, 1, 0, NaN, NaN, 0.5]);
  });

  it('refuses a price that is not positive, by name', () => {
    expect(() => panelReturns(dailyPanel({ oil: [20, -37, 10] }))).toThrow(/"oil".*row 1 is -37/);
  });
});

describe('allocatePanel', () => {
  it('gives a delisted asset nothing, and describes the rest as plain data', async () => {
    const panel = compounded(factorReturns(5, 200));
    panel.prices.column('a1').fill(NaN, 50);
    const summary = await allocatePanel(panel, { allocator: new InverseVariance() });
    expect(summary).toMatchObject({ weights: { a1: 0 }, names: ['a0', 'a2', 'a3', 'a4'], observations: 200 });
    expect(summary.notes[0].message).toContain('a1');
    expectClose([total(summary.riskContributions), summary.order.length, summary.correlation.length], [1, 4, 4]);
    expect(structuredClone(summary)).toEqual(summary);
  });

  it.each([
    ['after a delisting', 100, 100, 401],
    ['before a listing', 300, 0, 300],
  ])('takes a price that is repeated %s as missing', async (_, kept, from, to) => {
    const withFilling = (fill: (price: number) => number) => {
      const panel = compounded(factorReturns(5, 400));
      const prices = panel.prices.column('a1');
      prices.fill(fill(prices[kept]), from, to);
      return panel;
    };
    const padded = await allocatePanel(withFilling((price) => price));
    expect(padded).toEqual(await allocatePanel(withFilling(() => NaN)));
  });

  it('refuses an asset that was listed too recently, by name', async () => {
    const panel = compounded(factorReturns(5, 200));
    panel.prices.column('a3').fill(NaN, 0, 190);
    await expect(allocatePanel(panel)).rejects.toThrow(/Too little overlap.*"a3" has 10/);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { averageUniqueness, concurrency, returnAttribution, timeDecay } from './index.js';

const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 12));
const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const anySpans = fc
  .array(fc.tuple(fc.nat(40), fc.nat(12), fc.constantFrom(0, 2), fc.constantFrom(0, 0, 0, 2040)), { maxLength: 30 })
  .map((labels) => ({
    start: labels.map(([start, , , offset]) => start + offset),
    end: labels.map(([start, length, , offset]) => start + length + offset),
    instrument: labels.map(([, , instrument]) => instrument),
  }));

describe('uniqueness', () => {
  it("matches the book's three labels (§4.5.3)", () => {
    const spans = { start: [0, 2, 4], end: [2, 3, 5] };
    expect([...averageUniqueness(spans)]).toEqual(closeTo([5 / 6, 3 / 4, 1]));
    expect([...concurrency(spans)[0]]).toEqual([1, 1, 2, 1, 1, 1]);
  });

  it('handles labels at the largest positions', () => {
    const last = 2 ** 31 - 1;
    expect([...averageUniqueness({ start: [last - 1, 0, last], end: [last, 5, last] })]).toEqual([0.75, 1, 0.5]);
  });

  it('agrees with counting bar by bar, within each instrument', () => {
    fc.assert(
      fc.property(anySpans, (spans) => {
        const { start, end, instrument } = spans;
        const covering = (code: number, bar: number, skip: number) =>
          start.filter((from, row) => instrument[row] === code && from + skip <= bar && bar <= end[row]).length;
        const returns = range(0, 2).map((code) => Float64Array.from(range(0, 2100), (bar) => Math.sin(bar + code)));
        const uniqueness = instrument.map(
          (code, i) => sum(range(start[i], end[i]).map((bar) => 1 / covering(code, bar, 0))) / (end[i] - start[i] + 1),
        );
        const attributed = instrument.map((code, i) =>
          Math.abs(sum(range(start[i] + 1, end[i]).map((bar) => returns[code][bar] / covering(code, bar, 1)))),
        );
        expect([...averageUniqueness(spans)]).toEqual(closeTo(uniqueness));
        expect([...returnAttribution(spans, returns)]).toEqual(closeTo(attributed));
        const counts = concurrency(spans);
        instrument.forEach((code, i) => expect(counts[code][end[i]]).toBe(covering(code, end[i], 0)));
      }),
      { seed: 1 },
    );
  });

  it('refuses reversed, fractional and mismatched spans', () => {
    expect(() => averageUniqueness({ start: [3], end: [2] })).toThrow(/bars 3 to 2/);
    expect(() => averageUniqueness({ start: [0.5], end: [2] })).toThrow(/bars 0.5 to 2/);
    expect(() => averageUniqueness({ start: [0, 1], end: [2] })).toThrow(/2 labels/);
  });
});

describe('returnAttribution', () => {
  it('leaves out the return into the start bar', () => {
    const returns = [Float64Array.of(NaN, 0.01, -0.04, 0.01)];
    expect([...returnAttribution({ start: [0, 1], end: [2, 3] }, returns)]).toEqual(closeTo([0.01, 0.01]));
  });

  it('names a missing or unusable return', () => {
    expect(() => returnAttribution({ start: [0], end: [2] }, [Float64Array.of(0, 0)])).toThrow(/ends at bar 2/);
    expect(() => returnAttribution({ start: [0], end: [2] }, [Float64Array.of(NaN, 0, NaN)])).toThrow(/bar 2/);
  });
});

describe('timeDecay', () => {
  it('keeps labels that start together, in input order', () => {
    const spans = { start: [0, 0, 2], end: [1, 1, 3] };
    expect([...timeDecay(spans, averageUniqueness(spans), { oldest: 0.5 })]).toEqual([0.625, 0.75, 1]);
  });

  it.each([
    [0.4, [0.6, 0.7, 0.8, 1]],
    [0, [1 / 3, 1 / 2, 2 / 3, 1]],
    [-0.5, [0, 0, 1 / 3, 1]],
  ])('runs on cumulative uniqueness down to %d', (oldest, expected) => {
    const spans = { start: [0, 1, 2, 90], end: [0, 2, 2, 90] };
    expect([...timeDecay(spans, [1, 0.5, 0.5, 1], { oldest })]).toEqual(closeTo(expected));
  });

  it('orders several instruments by time, and insists on having it', () => {
    const spans = { start: [0, 9], end: [0, 9], instrument: [0, 1] };
    expect([...timeDecay(spans, [1, 1], { oldest: 0, t0: [20, 10] })]).toEqual([1, 0.5]);
    expect(() => timeDecay(spans, [1, 1], { oldest: 0 })).toThrow(/several instruments/);
  });
});

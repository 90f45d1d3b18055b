import fc from 'fast-check';
import { expect, it } from 'vitest';
import { activeBetAverage, activeBetCounts, averageActiveBets } from './index.js';

it('averages from the opening bar up to, but not on, the closing bar', () => {
  const bets = { start: [1, 2], end: [3, 4], size: [1, -0.5] };
  expect([...averageActiveBets(bets, { bars: 5 })]).toEqual([0, 1, 0.25, -0.5, 0]);
});

it('matches a bar-by-bar count exactly, under any chunking and across snapshots', () => {
  const bet = fc.option(fc.record({ hold: fc.nat(12), size: fc.double({ min: -1, max: 1, noNaN: true }) }));
  fc.assert(
    fc.property(fc.array(bet, { maxLength: 60, size: 'max' }), fc.array(fc.nat(9)), (perBar, lengths) => {
      const bets = perBar.flatMap((b, start) => (b ? [{ start, end: start + b.hold, size: b.size }] : []));
      const activeAt = (bar: number) => bets.filter(({ start, end }) => start <= bar && bar < end);
      const averages: number[] = [];
      const longs: number[] = [];
      let [average, counts] = [activeBetAverage(), activeBetCounts()];
      for (const length of [...lengths, perBar.length]) {
        const from = averages.length;
        const bars = Math.min(length, perBar.length - from);
        const [opened, closed] = (['start', 'end'] as const).map((key) =>
          bets.filter((b) => b[key] >= from && b[key] < from + bars),
        );
        const chunk = {
          bars,
          opened: { start: opened.map((b) => b.start), size: opened.map((b) => b.size) },
          closed: { start: closed.map((b) => b.start), end: closed.map((b) => b.end) },
        };
        averages.push(...average.push(chunk));
        longs.push(...counts.push(chunk).activeLong);
        [average, counts] = [activeBetAverage(average.snapshot()), activeBetCounts(counts.snapshot())];
      }
      const mean = (active: typeof bets) => active.reduce((total, b) => total + b.size, 0) / (active.length || 1);
      expect(averages).toEqual(perBar.map((_, bar) => mean(activeAt(bar))));
      expect(longs).toEqual(bets.map(({ start }) => activeAt(start).filter(({ size }) => size > 0).length));
    }),
    { seed: 1, numRuns: 150 },
  );
});

it('forgets bets once they close', () => {
  const stream = activeBetAverage();
  const start = Array.from({ length: 1000 }, (_, bar) => bar);
  stream.push({ bars: 1000, opened: { start, size: start }, closed: { start, end: start.map((bar) => bar + 2) } });
  expect(stream.snapshot().states[0][1]).toMatchObject({ start: Float64Array.of(998, 999) });
});

it('refuses a bet outside its chunk, an unknown bet and a late close, and carries on', () => {
  const stream = activeBetAverage();
  stream.push({ bars: 5, opened: { start: [1], size: [0.5] } });
  expect(() => stream.push({ bars: 5, opened: { start: [2], size: [1] } })).toThrow(/outside bars 5 to 9/);
  expect(() => stream.push({ bars: 5, closed: { start: [2], end: [6] } })).toThrow(/No open bet/);
  expect(() => stream.push({ bars: 5, closed: { start: [1], end: [4] } })).toThrow(/has passed/);
  expect([...stream.push({ bars: 2, closed: { start: [1], end: [6] } })]).toEqual([0.5, 0]);
});

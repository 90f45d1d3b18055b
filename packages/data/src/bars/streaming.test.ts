import {
  concatTables,
  decodeContainer,
  encodeContainer,
  Random,
  sliceTable,
  type Snapshot,
  splitByInstrument,
  type Stream,
  type Ticks,
} from '@afml/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { badPrintStream } from '../cleaning/bad-prints.js';
import { syntheticTicks } from '../synthetic/markets.js';
import { AdaptiveDollarBars } from './adaptive-dollar-bars.js';
import { DollarImbalanceBars, TickImbalanceBars, VolumeImbalanceBars } from './imbalance-bars.js';
import { DollarRunBars, TickRunBars, VolumeRunBars } from './run-bars.js';
import { DollarBars, TickBars, VolumeBars } from './standard-bars.js';
import { TimeBars } from './time-bars.js';

const samplers = [
  new TimeBars({ interval: '1h' }),
  new TickBars({ threshold: 13 }),
  new VolumeBars({ threshold: 300 }),
  new DollarBars({ threshold: 9e4 }),
  new DollarBars({ threshold: 9e4, carry: true }),
  new AdaptiveDollarBars({ barsPerDay: 10, days: 2 }),
  new VolumeImbalanceBars({ threshold: 100 }),
  ...[TickImbalanceBars, VolumeImbalanceBars, DollarImbalanceBars, TickRunBars, VolumeRunBars, DollarRunBars].map(
    (Bars) => new Bars({ expectedTicks: 12, span: 5 }),
  ),
];

/** Fractional sizes, repeated and wild prices, missing sides and quotes, and instruments in runs of uneven length. */
function market(seed: number, length: number, instruments: number, withSides: boolean): Ticks {
  const random = new Random(seed);
  const { time, price, size, side } = syntheticTicks({ seed, length, spacing: '4m', sidePersistence: 0.5 });
  let code = 0;
  return {
    time,
    price: price.map((value) => (Math.round(value * 10) / 10) * (random.float() < 0.02 ? 1.2 : 1)),
    size: size.map((value) => value * 0.1),
    spread: time.map(() => (random.float() < 0.1 ? NaN : random.float())),
    ...(withSides && { side: side.map((value) => (random.float() < 0.1 ? 0 : value)) }),
    ...(instruments > 1 && {
      instrument: Int32Array.from(time, () => (code = random.float() < 0.3 ? random.int(instruments) : code)),
      instruments: [...'ABC'],
    }),
  };
}

const markets = fc
  .tuple(fc.nat(), fc.constantFrom(900, 900, 4500), fc.integer({ min: 1, max: 3 }), fc.boolean())
  .map((settings) => market(...settings));
const chunkings = fc.array(fc.tuple(fc.oneof(fc.nat(3), fc.nat(200)), fc.boolean()), { maxLength: 30, size: 'max' });

/** Pushes the chunks, and then the rest. After some of them the stream is saved to bytes and a new one resumed. */
function inChunks<Output, Open extends Stream<Ticks, Output>>(
  open: (snapshot?: Snapshot) => Open & Stream<Ticks, Output>,
  ticks: Ticks,
  chunks: [rows: number, resume: boolean][],
): { outputs: Output[]; stream: Open } {
  let stream = open();
  let from = 0;
  const outputs = [...chunks, [Infinity, true] as const].map(([rows, resume]) => {
    const output = stream.push(sliceTable(ticks, from, (from += rows)));
    if (resume) stream = open(decodeContainer(encodeContainer('test', stream.snapshot()), 'test') as Snapshot);
    return output;
  });
  return { outputs, stream };
}

describe.each(samplers.map((sampler) => [sampler.id, sampler] as const))('%s', (_id, sampler) => {
  it('gives identical bars for any chunking, snapshots and resumptions', () => {
    const property = fc.property(markets, chunkings, (ticks, chunks) => {
      const whole = sampler.stream();
      const bars = whole.push(ticks);
      const { outputs, stream } = inChunks((snapshot) => sampler.stream(snapshot), ticks, chunks);
      expect(bars.time.length).toBeGreaterThan(10);
      expect(sampler.transform(ticks)).toMatchObject(bars);
      expect(concatTables(outputs as (typeof bars)[])).toEqual(bars);
      expect({ ...stream.pending(), spread: 0 }).toEqual({ ...whole.pending(), spread: 0 });
      expect(stream.snapshot()).toEqual(whole.snapshot());
    });
    fc.assert(property, { seed: 3, numRuns: 8 });
  });

  it('gives identical bars when one reused row is pushed at a time', () => {
    const ticks = market(5, 900, 1, false);
    const [time, price, size, spread] = Array.from({ length: 4 }, () => new Float64Array(1));
    const stream = sampler.stream();
    const outputs = Array.from(ticks.time, (_, row) => {
      [time[0], price[0], size[0], spread[0]] = [
        ticks.time[row],
        ticks.price[row],
        ticks.size[row],
        ticks.spread?.[row] ?? NaN,
      ];
      return stream.push({ time, price, size, spread });
    });
    expect(concatTables(outputs)).toEqual(sampler.stream().push(ticks));
  });

  it('gives each of several instruments the bars that it would have alone', () => {
    const ticks = market(7, 3000, 3, false);
    const alone = splitByInstrument(ticks).map(({ table }) => sampler.stream().push(table));
    expect(splitByInstrument(sampler.stream().push(ticks)).map(({ table }) => table)).toEqual(alone);
  });
});

describe('badPrintStream', () => {
  it('keeps the same ticks for any chunking, snapshots and resumptions', () => {
    const property = fc.property(markets, chunkings, (ticks, chunks) => {
      const whole = badPrintStream();
      const kept = whole.push(ticks);
      const { outputs, stream } = inChunks((snapshot) => badPrintStream({}, snapshot), ticks, chunks);
      expect(concatTables(outputs as Ticks[])).toEqual(kept);
      expect(stream.dropped).toBe(ticks.time.length - kept.time.length);
      expect(stream.dropped).toBeGreaterThan(0);
    });
    fc.assert(property, { seed: 4, numRuns: 20 });
  });
});

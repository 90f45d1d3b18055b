import { Random, sliceTable } from '@afml/core';
import { mean } from '@afml/core/stats';
import { describe, expect, test } from 'vitest';
import { expectClose, last, normals, reference, sampleBars, walk } from '../fixtures/market.js';
import { NearestMean } from '../fixtures/nearest-mean.js';
import {
  AmihudLambda,
  amihudLambda,
  bulkVolumeClassification,
  CancellationRate,
  corwinSchultz,
  hasbrouckLambda,
  KnownColumns,
  kyleLambda,
  MakerOutcome,
  microstructuralInformation,
  orderFlowAutocorrelation,
  orderFlowImbalance,
  parkinsonVolatility,
  pin,
  pricingErrorVariance,
  rollingPin,
  rollingPricingError,
  rollSpread,
  roundSizeShare,
  signedVolume,
  tickRule,
  Vpin,
  vpin,
} from '../index.js';

const { close, flow } = reference;

describe('classification', () => {
  test('the tick rule carries the last side through repeats', () => {
    expect([...tickRule([5, 5, 6, 6, 4, 4])]).toEqual([0, 0, 1, 1, -1, -1]);
  });

  test('bulk classification splits volume by the standardised change', () => {
    const { buyVolume, sellVolume } = bulkVolumeClassification({ close, volume: close.map(() => 10) }, { span: 20 });
    expectClose(
      [buyVolume[0], last(buyVolume), last(sellVolume)],
      [5, 10 * reference.rolling.buyShare, 10 - 10 * reference.rolling.buyShare],
    );
  });

  test('recorded sides come first unless another method is asked for', () => {
    const bars = { close: [1, 2], volume: [5, 5], buyVolume: [4, 1], sellVolume: [1, 4] };
    expect([...signedVolume(bars)]).toEqual([3, -3]);
    expect([...signedVolume(bars, { classification: 'tick' })]).toEqual([0, 5]);
    expect(() => signedVolume({ close: [1], volume: [5] }, { classification: 'trades' })).toThrow('buyVolume');
  });
});

describe('spread and volatility', () => {
  /** An efficient price with 1% a bar, traded 400 times a bar at a bid or an ask. */
  function ranges(spread: number) {
    const path = walk(400 * 1500, 1, 0.01 / 20);
    const edge = (pick: (...values: number[]) => number, offset: number) =>
      Array.from({ length: 1500 }, (_, bar) => Math.exp(pick(...path.subarray(400 * bar, 400 * bar + 401)) + offset));
    return { high: edge(Math.max, spread / 2), low: edge(Math.min, -spread / 2) };
  }

  test("Roll's spread agrees with pandas, also on a level of 1e8, and is 0 for a trend", () => {
    expectClose([last(rollSpread(close, { window: 30 }))], [reference.rolling.roll]);
    expectClose(
      [
        last(
          rollSpread(
            close.map((price) => price + 1e8),
            { window: 30 },
          ),
        ),
      ],
      [reference.rolling.roll],
      1e-7,
    );
    expect(last(rollSpread([1, 2, 4, 8, 16], { window: 3 }))).toBe(0);
  });

  test('Parkinson recovers the volatility of a simulated price', () => {
    expectClose([last(parkinsonVolatility(ranges(0), { window: 1500 }))], [0.01], 0.06);
  });

  test('Corwin–Schultz and Beckers–Parkinson separate the spread from the volatility', () => {
    expectClose(Object.values(corwinSchultz(ranges(0.01), { window: 1499 })).map(last), [0.01, 0.01], 0.15);
  });

  test('two equal ranges are all spread', () => {
    const { spread, volatility } = corwinSchultz({ high: [101, 101], low: [99, 99] }, { window: 1, gamma: 'last' });
    expectClose([spread[1], volatility[1]], [0.02, 0], 1e-9, 1);
  });
});

describe('lambdas', () => {
  test('agree with statsmodels', () => {
    const options = { window: 30 };
    expectClose(Object.values(kyleLambda({ close, signedVolume: flow }, options)).map(last), reference.lambdas.kyle);
    expectClose(
      Object.values(amihudLambda({ close, value: flow.map(Math.abs) }, options)).map(last),
      reference.lambdas.amihud,
    );
    expectClose(
      Object.values(hasbrouckLambda({ close, signedRootValue: flow }, options)).map(last),
      reference.lambdas.hasbrouck,
    );
  });

  test("Hasbrouck's keeps the sign of the return, and an exact fit has a finite t-value", () => {
    const prices = [0, 0.01, 0, 0.02, 0].map(Math.exp);
    const { lambda, tValue } = hasbrouckLambda(
      { close: prices, signedRootValue: [0, 10, -10, 20, -20] },
      { window: 4 },
    );
    expect(last(lambda)).toBeCloseTo(0.001, 12);
    expectClose([last(tValue)], [1e7 * Math.sqrt(3)]);
  });

  test("Amihud's indicator values the volume at the close when the bars have no value", () => {
    const bars = sampleBars(80, 1);
    expect(new AmihudLambda().transform({ ...bars, value: undefined })).toEqual(new AmihudLambda().transform(bars));
  });
});

describe('pricing error', () => {
  test("agrees with statsmodels' vector autoregression", () => {
    expectClose([pricingErrorVariance({ close, flow }, { lags: 3 })], [reference.pricingError]);
    expectClose([last(rollingPricingError({ close, flow }, { lags: 3, window: 160 }))], [reference.pricingError]);
  });

  test('is the squared half-spread when trades bounce around a random walk', () => {
    const sides = normals(20_000, 1).map(Math.sign);
    const prices = walk(20_000, 2, 0.001).map((efficient, t) => Math.exp(efficient + 0.002 * sides[t]));
    expectClose([pricingErrorVariance({ close: prices, flow: sides })], [0.002 ** 2], 0.08);
  });
});

describe('PIN', () => {
  test("reaches the maximum that SciPy's global search finds", () => {
    const fit = pin(reference.pin);
    expect(fit.logLikelihood).toBeCloseTo(reference.pin.logLikelihood, 5);
    expect(fit.pin).toBeCloseTo(reference.pin.pin, 4);
    expect(last(rollingPin(reference.pin))).toBe(fit.pin);
  });

  test.each([200, 20_000, 2_000_000])('recovers simulated parameters at %i trades a day', (rate) => {
    const random = new Random(rate);
    const count = (expected: number) => Math.round(expected + Math.sqrt(expected) * random.normal());
    const news = Array.from({ length: 2000 }, () => (random.float() < 0.3 ? (random.float() < 0.4 ? -1 : 1) : 0));
    const buys = news.map((side) => count(rate * (side > 0 ? 1.4 : 1)));
    const sells = news.map((side) => count(rate * (side < 0 ? 1.6 : 1.2)));
    const fit = pin({ buys, sells });
    expectClose([fit.alpha, fit.delta, fit.pin], [0.3, 0.4, 0.12 / 2.32], 0.1);
    expectClose([fit.mu, fit.epsilonBuy, fit.epsilonSell], [0.4 * rate, rate, 1.2 * rate], 0.02);
  });

  test('is 0 on thin trading without news, and finds the news when there is some', () => {
    const random = new Random(3);
    const poisson = (rate: number) => {
      let count = 0;
      for (let time = 0; (time -= Math.log(1 - random.float())) < rate;) count++;
      return count;
    };
    const fits = (mu: number) =>
      Array.from({ length: 20 }, () => {
        const counts = (side: number) => Array.from({ length: 60 }, (_, day) => poisson(day % 6 === side ? 5 + mu : 5));
        return pin({ buys: counts(0), sells: counts(1) }).pin;
      });
    expect(fits(0)).toEqual(Array(20).fill(0));
    expectClose([mean(fits(10))], [10 / 3 / (10 / 3 + 10)], 0.1);
  });

  test('is 0 when the counts never vary', () => {
    for (const count of [0, 50]) expect(pin({ buys: Array(9).fill(count), sells: Array(9).fill(count) }).pin).toBe(0);
  });
});

describe('VPIN', () => {
  test('splits bars between buckets of equal volume', () => {
    // The buckets of 10 net 6 − 4, then −10, then −6 + 0, then 0 twice.
    const values = vpin(
      { volume: [6, 20, 0, 4, 20], signedVolume: [6, -20, 0, 0, 0] },
      { window: 2, bucketVolume: 10 },
    );
    expectClose(values, [NaN, 0.6, 0.6, 0.8, 0]);
  });

  test('sizes its buckets on the opening bars that have volume', () => {
    expectClose(vpin({ volume: [0, 6, 14, 10], signedVolume: [0, 6, -14, 0] }, { window: 2 }), [NaN, NaN, 0.6, 0.5]);
  });

  test.each([100, 0.01])('keeps a window of about 50 bars when volume drifts to %d times its level', (growth) => {
    // Ten bars are all buys and the next ten balanced, so 50 of them have a VPIN near a half.
    const volume = Array.from({ length: 12_000 }, (_, row) => growth ** Math.min(1, row / 4000));
    const signedVolume = volume.map((size, row) => (row % 20 < 10 ? size : 0));
    const values = vpin({ signedVolume, volume }).subarray(-100);
    expect(Math.min(...values)).toBeGreaterThan(0.35);
    expect(Math.max(...values)).toBeLessThan(0.65);
    expect(new Set(values).size).toBeGreaterThan(5);
  });

  test('resizes its buckets alike in any chunks, and not for one freak bar', () => {
    const plain = sampleBars(400, 1);
    const bars = { ...plain, volume: plain.volume.map((size, row) => size * 1.02 ** row) };
    const indicator = new Vpin({ window: 5, classification: 'tick' });
    let stream = indicator.stream();
    const live = bars.close.map((_, row) => {
      stream = indicator.stream(stream.snapshot());
      return stream.push(sliceTable(bars, row, row + 1)).columns[0][0];
    });
    expect(live).toEqual(indicator.transform(bars).columns[0]);

    const volume = Array.from({ length: 400 }, (_, row) => (row === 200 ? 1e9 : 1));
    const flow = { volume, signedVolume: volume.map((size, row) => (row % 3 === 0 ? size : 0)) };
    expect(vpin(flow)).toEqual(vpin(flow, { bucketVolume: 1 }));
  });

  test('takes a bar of a trillion buckets in its stride, and refuses buckets that never fill', () => {
    expect(last(vpin({ volume: [1e12], signedVolume: [5e11] }, { bucketVolume: 1 }))).toBeCloseTo(0.5, 9);
    expect(() => vpin({ volume: [1, 2], signedVolume: [0, 0] }, { bucketVolume: 100 })).toThrow('50 full buckets');
    expect(() => new Vpin({ bucketVolume: 1e9 }).transform(sampleBars(80, 1))).toThrow('no value on any of these 80');
  });

  test('falls back on bulk classification for bars without sides', () => {
    const bars = sampleBars(80, 1);
    const plain = { time: bars.time, close: bars.close, volume: bars.volume };
    expect(new Vpin().transform(plain)).toEqual(new Vpin({ classification: 'bulk' }).transform(bars));
  });
});

describe('order flow', () => {
  test('imbalance and round sizes are shares of the window, and 0 when it is empty', () => {
    expect([...orderFlowImbalance({ signedVolume: [4, -1, 0, 0], volume: [5, 1, 0, 0] }, { window: 2 })]).toEqual([
      NaN,
      0.5,
      -1,
      0,
    ]);
    expect([...roundSizeShare({ roundTicks: [1, 2, 0], ticks: [4, 8, 0] }, { window: 2 })]).toEqual([NaN, 0.25, 0.25]);
  });

  test('alternating flow has autocorrelation −1', () => {
    expect(last(orderFlowAutocorrelation([1, -1, 1, -1, 1], { window: 4 }))).toBe(-1);
  });

  test('the cancellation rate counts order events by the bar that they fall in', () => {
    const events = (time: number[]) =>
      new KnownColumns({ time, columns: { count: time.map(() => 1) }, aggregate: 'sum' });
    const rate = new CancellationRate({
      window: 1,
      cancellations: events([15, 21, 30]),
      orders: events([5, 11, 12, 13, 20, 25, 26]),
    });
    const bars = { time: Float64Array.of(10, 20, 30), close: Float64Array.of(1, 1, 1) };
    expect([...rate.transform(bars).columns[0]]).toEqual([NaN, 0.25, 1]);
  });
});

describe('microstructural information', () => {
  const signal = normals(1500, 1);
  const options = { classifier: new NearestMean(), horizon: 3, trainingRows: 200, refitEvery: 1000, window: 100 };

  test('is uniform while the classifier keeps working, and drops when it stops', () => {
    const y = signal.map((value, row) => Number(value > 0 !== row >= 1100));
    const information = microstructuralInformation({ X: { signal }, y }, options);
    expect(mean(information.subarray(400, 1100))).toBeCloseTo(0.5, 1);
    expect(mean(information.subarray(1103, 1113))).toBeLessThan(0.1);
  });

  test('does not read a label before it is resolved', () => {
    const y = signal.map((value) => Number(value > 0));
    const [honest, flipped] = [y, y.map((label, row) => (row < 1200 ? label : 1 - label))].map((labels) =>
      microstructuralInformation({ X: { signal }, y: labels }, options),
    );
    expect(honest.findIndex((value, row) => !Object.is(value, flipped[row]))).toBe(1203);
  });

  test('the maker loses when the price follows the flow by more than half the spread', () => {
    const column = (...values: number[]) => Float64Array.from(values);
    const sides = { volume: column(1, 1, 1, 1), buyVolume: column(1, 1, 0, 0), sellVolume: column(0, 0, 1, 1) };
    const bars = { time: column(0, 1, 2, 3), close: column(10, 12, 12.5, 14), spread: column(2, 2, 2, 2), ...sides };
    expect([...new MakerOutcome({ horizon: 1 }).transform(bars).columns[0]]).toEqual([NaN, 0, 1, 1]);
  });
});

import { type Bars, parseDuration, parseOptions, type Random, type Ticks } from '@afml/core';
import { efficientPrices, randomFor } from './efficient-prices.js';
import { type SyntheticMarket, type SyntheticMarketOptions, syntheticMarketSchema } from './options.js';

const ROUND_LOT = 100;
const ROUND_LOT_SHARE = 0.3;
const TYPICAL_BAR_VOLUME = 100_000;
/** Sizes are picked from a pool of log-normal draws, which is much quicker than a fresh draw for each row. */
const SIZE_POOL = 2048;

/**
 * Seeded trades from a simulated market that never closes. They arrive as a Poisson process, and each one is the
 * efficient price plus or minus half the spread, by its side. Sides and sizes say nothing about future efficient
 * prices. Several instruments trade at the same moments, and their rows are interleaved.
 *
 * @example syntheticTicks({ length: 50_000, edge: { kind: 'trend', strength: 0.5, halfLife: 200 } })
 */
export function syntheticTicks(options: SyntheticMarketOptions = {}): Ticks & Required<Pick<Ticks, 'side'>> {
  const market = parseOptions(syntheticMarketSchema, options, 'syntheticTicks');
  const { price } = efficientPrices(market);
  const time = new Float64Array(price.length);
  const size = new Float64Array(price.length);
  const side = new Int8Array(price.length);
  const start = new Date(market.start).getTime();
  const spacing = parseDuration(market.spacing);
  const nextSide = persistentSides(market);
  const random = randomFor(market, 'trades');
  const sizes = Float64Array.from({ length: SIZE_POOL }, () => tradeSize(random));

  let elapsed = 0;
  for (let row = 0; row < price.length;) {
    elapsed -= spacing * Math.log(uniform(random));
    for (let k = 0; k < market.instruments; k++, row++) {
      time[row] = start + Math.round(elapsed);
      size[row] = sizes[random.uint32() % SIZE_POOL];
      side[row] = nextSide(k);
      price[row] *= 1 + (side[row] * market.spread) / 2;
    }
  }
  return { time, price, size, side, ...instrumentColumns(market) };
}

/**
 * Seeded, evenly spaced OHLCV bars from the market of `syntheticTicks`, one step to a bar and stamped at the close.
 * The open and the close each bounce between bid and ask. The high and the low are each drawn as the extreme of a
 * Brownian bridge between the two.
 */
export function syntheticBars(
  options: SyntheticMarketOptions = {},
): Bars & Required<Pick<Bars, 'open' | 'high' | 'low' | 'volume'>> {
  const market = parseOptions(syntheticMarketSchema, options, 'syntheticBars');
  const { price, deviation } = efficientPrices(market);
  const [time, open, high, low, close, volume] = Array.from({ length: 6 }, () => new Float64Array(price.length));
  const start = new Date(market.start).getTime();
  const spacing = parseDuration(market.spacing);
  const halfSpread = market.spread / 2;
  const nextSide = persistentSides(market);
  const random = randomFor(market, 'bars');
  const volumes = Float64Array.from({ length: SIZE_POOL }, () =>
    Math.ceil(TYPICAL_BAR_VOLUME * Math.exp(random.normal() / 2)),
  );
  const overshoot = (move: number, sigma: number): number =>
    Math.exp((Math.sqrt(move * move - 2 * sigma * sigma * Math.log(uniform(random))) - move) / 2);

  for (let step = 0, row = 0; step < market.length; step++) {
    for (let k = 0; k < market.instruments; k++, row++) {
      const first = step > 0 ? price[row - market.instruments] : market.price;
      const move = Math.abs(Math.log(price[row] / first));
      time[row] = start + (step + 1) * spacing;
      open[row] = first * (1 + nextSide(k) * halfSpread);
      close[row] = price[row] * (1 + nextSide(k) * halfSpread);
      high[row] = Math.max(first, price[row]) * (1 + halfSpread) * overshoot(move, deviation[step]);
      low[row] = (Math.min(first, price[row]) * (1 - halfSpread)) / overshoot(move, deviation[step]);
      volume[row] = volumes[random.uint32() % SIZE_POOL];
    }
  }
  return { time, open, high, low, close, volume, ...instrumentColumns(market) };
}

/** Strictly between 0 and 1. */
const uniform = (random: Random): number => (random.uint32() + 0.5) * 2 ** -32;

function tradeSize(random: Random): number {
  const lots = Math.exp(random.normal());
  return random.float() < ROUND_LOT_SHARE ? Math.ceil(lots) * ROUND_LOT : Math.ceil(lots * ROUND_LOT);
}

/** One two-state Markov chain for each instrument. */
function persistentSides(market: SyntheticMarket): (instrument: number) => number {
  const random = randomFor(market, 'sides');
  const repeat = (1 + market.sidePersistence) / 2;
  const last = Int8Array.from({ length: market.instruments }, () => (random.float() < 0.5 ? 1 : -1));
  return (instrument) => (last[instrument] *= 2 * Number(uniform(random) < repeat) - 1);
}

function instrumentColumns({ length, instruments }: SyntheticMarket): Pick<Ticks, 'instrument' | 'instruments'> {
  if (instruments === 1) return {};
  const instrument = new Int32Array(length * instruments);
  for (let row = 0; row < instrument.length; row++) instrument[row] = row % instruments;
  return { instrument, instruments: Array.from({ length: instruments }, (_, k) => `SYN${k + 1}`) };
}

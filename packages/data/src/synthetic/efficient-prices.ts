import { AfmlError, DAY_MS, deriveSeed, parseDuration, Random } from '@afml/core';
import type { SyntheticMarket } from './options.js';

/** Clipping both tails alike keeps the mean shock at zero. */
const LARGEST_SHOCK = 0.5;
const SMALLEST_GROWTH = 0.01;
const SMALLEST_PRICE = 1e-280;

export interface EfficientPrices {
  /** Step-major: the price of instrument `k` after step `t` is at `t * instruments + k`. */
  price: Float64Array;
  /** Standard deviation of each step's shock, given the state of the market. All instruments share it. */
  deviation: Float64Array;
}

/** Each aspect of a market has its own stream, so changing one option leaves the other draws as they were. */
export function randomFor(market: SyntheticMarket, aspect: string): Random {
  return new Random(deriveSeed(market.seed, 'synthetic-market', aspect));
}

/**
 * Prices before the bid-ask bounce. Each step multiplies the price by 1 + drift + edge + shock. The shock is a
 * symmetric simple return, so with no drift and no edge the price is an exact martingale whatever the tails. In log
 * returns that would need a convexity correction, and Student's t has none: its exponential has no mean.
 */
export function efficientPrices(market: SyntheticMarket): EfficientPrices {
  const { length, instruments, correlation, edge } = market;
  const days = parseDuration(market.spacing) / DAY_MS;
  const volatility = market.volatility * Math.sqrt(days);
  const growth = (1 + market.drift) ** days;
  const nextCluster = clusterScales(market);
  const nextTail = tailScales(market);
  const random = randomFor(market, 'shocks');
  const commonWeight = Math.sqrt(correlation);
  const ownWeight = Math.sqrt(1 - commonWeight ** 2);

  // The signal is an exponential average of past shocks, scaled to unit variance.
  const memory = edge ? 0.5 ** (1 / edge.halfLife) : 0;
  const news = Math.sqrt(1 - memory ** 2);
  const slope = edge ? ((edge.kind === 'trend' ? 1 : -1) * edge.strength) / Math.sqrt(edge.halfLife) : 0;
  const signal = new Float64Array(instruments);

  const price = new Float64Array(length * instruments);
  const deviation = new Float64Array(length);
  for (let step = 0, row = 0; step < length; step++) {
    const sigma = volatility * nextCluster();
    const tail = nextTail();
    const common = commonWeight > 0 ? commonWeight * random.normal() : 0;
    deviation[step] = Math.min(sigma * tail, LARGEST_SHOCK);
    for (let k = 0; k < instruments; k++, row++) {
      const draw = tail * (common + ownWeight * random.normal());
      const shock = Math.max(-LARGEST_SHOCK, Math.min(LARGEST_SHOCK, sigma * draw));
      const previous = step > 0 ? price[row - instruments] : market.price;
      price[row] = previous * Math.max(SMALLEST_GROWTH, growth + slope * sigma * signal[k] + shock);
      if (!(price[row] > SMALLEST_PRICE && price[row] < 1 / SMALLEST_PRICE)) throw outOfRange(step);
      signal[k] = memory * signal[k] + news * draw;
    }
  }
  return { price, deviation };
}

function outOfRange(step: number): AfmlError {
  return new AfmlError('bad-option', `After ${step} steps the price is out of the range of numbers`, {
    remedy: 'Lower the length, spacing, volatility or drift',
  });
}

/** Multipliers with mean square 1 whose logarithm is a stationary AR(1). */
function clusterScales(market: SyntheticMarket): () => number {
  const { clustering } = market;
  if (clustering === 0) return () => 1;
  const random = randomFor(market, 'clusters');
  const memory = 0.5 ** (1 / market.clusterHalfLife);
  const news = Math.sqrt(1 - memory ** 2);
  let level = random.normal();
  return () => {
    level = memory * level + news * random.normal();
    return Math.exp(clustering * (level - clustering));
  };
}

/** Multipliers that turn a normal draw into a Student's t of unit variance. */
function tailScales(market: SyntheticMarket): () => number {
  const degrees = market.tailDegrees;
  if (degrees === undefined) return () => 1;
  const random = randomFor(market, 'tails');
  return () => Math.sqrt((degrees - 2) / (2 * gamma(random, degrees / 2)));
}

/** Marsaglia and Tsang's rejection method, for a shape of at least 1. */
function gamma(random: Random, shape: number): number {
  const mode = shape - 1 / 3;
  const width = 1 / Math.sqrt(9 * mode);
  for (;;) {
    const normal = random.normal();
    const root = 1 + width * normal;
    const cube = root * root * root;
    if (cube > 0 && Math.log(random.float()) < (normal * normal) / 2 + mode * (1 - cube + Math.log(cube))) {
      return mode * cube;
    }
  }
}

import { DAY_MS, type Ticks, logReturns } from '@afml/core';
import { standardDeviation, sum } from '@afml/core/stats';
import { type SyntheticMarketOptions, syntheticTicks } from '@afml/data';
import type { Plan } from '../trials/plan.js';

/** What simulated markets copy from the real one, so that a study's windows, horizons and thresholds keep their sense. */
export interface MarketShape {
  bars: number;
  tradesPerBar: number;
  start: number;
  barMs: number;
  /** The deviation of one bar's return. */
  barVolatility: number;
  price: number;
  /** Undefined when the data has none. */
  barVolume?: number;
  instruments: number;
}

export const NO_EDGE_KINDS = ['random-walk', 'fat-tails', 'bounce', 'drift', 'correlated'] as const;
export const EDGE_KINDS = ['trend', 'reversion'] as const;
export type NoEdgeKind = (typeof NO_EDGE_KINDS)[number];
export type EdgeKind = (typeof EDGE_KINDS)[number];

/** With a little to spare, because a bar's last trade overshoots its threshold. */
const TRADES_PER_BAR = 32;
const BUY_AND_HOLD_T = 4;

export const DEFAULT_SHAPE: MarketShape = {
  bars: 5000,
  tradesPerBar: TRADES_PER_BAR,
  start: Date.UTC(2020, 0),
  barMs: 960_000,
  barVolatility: 0.002,
  price: 100,
  instruments: 1,
};

/** The shape of a plan's longest instrument. `everyTrade` keeps its number of trades, for bars that count them. */
export function shapeOf({ universes: [{ bars, instruments }] }: Plan, everyTrade: boolean): MarketShape {
  const { from, to } = instruments.reduce((a, b) => (b.to - b.from > a.to - a.from ? b : a));
  const close = bars.close.subarray(from, to);
  const perBar = (column?: Float64Array): number | undefined =>
    (column && sum(column.subarray(from, to)) / close.length) || undefined;
  return {
    bars: close.length,
    tradesPerBar: (everyTrade && perBar(bars.ticks)) || TRADES_PER_BAR,
    start: bars.time[from],
    barMs: (bars.time[to - 1] - bars.time[from]) / close.length,
    barVolatility: standardDeviation(logReturns(close).subarray(1)),
    price: close[0],
    barVolume: perBar(bars.volume),
    instruments: instruments.length,
  };
}

export interface MarketRecipe {
  kind: NoEdgeKind | EdgeKind;
  /** For a planted edge: as in `syntheticTicks`, and in bars. */
  strength?: number;
  halfLife?: number;
  seed: number;
}

function traitsOf({ kind, strength, halfLife = 1 }: MarketRecipe, shape: MarketShape): SyntheticMarketOptions {
  const tradeVolatility = shape.barVolatility / Math.sqrt(shape.tradesPerBar);
  switch (kind) {
    case 'random-walk':
      return {};
    case 'fat-tails':
      return { tailDegrees: 3, clustering: 0.5, clusterHalfLife: 50 * shape.tradesPerBar };
    case 'bounce':
      return { spread: 2 * tradeVolatility, sidePersistence: 0.8 };
    case 'drift':
      return {
        drift: Math.min(0.5, (BUY_AND_HOLD_T * shape.barVolatility * DAY_MS) / shape.barMs / Math.sqrt(shape.bars)),
      };
    case 'correlated':
      return { instruments: Math.min(25, Math.max(3, shape.instruments)), correlation: 0.7 };
    default:
      return { spread: tradeVolatility / 4, edge: { kind, strength, halfLife: halfLife * shape.tradesPerBar } };
  }
}

export function simulateMarket(recipe: MarketRecipe, shape: MarketShape): Ticks {
  const ticks = syntheticTicks({
    length: Math.round(shape.bars * shape.tradesPerBar),
    start: shape.start,
    spacing: `${(shape.barMs / shape.tradesPerBar).toFixed(3)}ms`,
    price: shape.price,
    volatility: Math.min(1, shape.barVolatility * Math.sqrt(DAY_MS / shape.barMs)),
    seed: recipe.seed,
    ...traitsOf(recipe, shape),
  });
  if (shape.barVolume === undefined) return ticks;
  const scale = (shape.barVolume * shape.bars * (ticks.instruments?.length ?? 1)) / sum(ticks.size);
  return { ...ticks, size: ticks.size.map((size) => size * scale) };
}

import { equityCurve } from '@afml/backtest';
import type { Numbers } from '@afml/core';
import type { Timeline } from '../market/timeline.js';
import type { Curves, Histogram } from './result.js';

const MOST_POINTS = 800;

export function histogram(values: Numbers, low: number, high: number, bins: number): Histogram {
  const width = (high - low) / bins;
  const counts = new Array<number>(bins).fill(0);
  for (let i = 0; i < values.length; i++)
    counts[Math.max(0, Math.min(bins - 1, Math.floor((values[i] - low) / width)))]++;
  return { edges: Array.from({ length: bins + 1 }, (_, edge) => low + edge * width), counts };
}

const rounded = (value: number): number => Number(value.toPrecision(8));

export function curvesOf(
  { start, grid }: Timeline,
  returns: Record<'strategy' | 'primary' | 'buyAndHold', Float64Array>,
  paths: Float64Array[],
): Curves {
  const count = Math.min(MOST_POINTS, grid.length);
  const points = Array.from({ length: count + 1 }, (_, point) => Math.round((point * grid.length) / count));
  const curve = (series: Float64Array): number[] => {
    const equity = equityCurve(series);
    return points.map((point) => rounded(equity[point]));
  };
  let peak = 1;
  const depths = equityCurve(returns.strategy).map((equity) => equity / (peak = Math.max(peak, equity)) - 1);
  return {
    time: points.map((point) => grid[point - 1] ?? start),
    strategy: curve(returns.strategy),
    drawdown: points.map((point, index) =>
      rounded(depths.subarray((points[index - 1] ?? -1) + 1, point + 1).reduce((a, b) => Math.min(a, b))),
    ),
    primary: curve(returns.primary),
    buyAndHold: curve(returns.buyAndHold),
    paths: paths.map(curve),
  };
}

import { extent } from 'd3-array';
import type { Curves } from '../../result/result.js';
import { lineChart, type LineChart, type Series } from '../primitives/lines.js';
import { type Figure, figure } from './figure.js';

/** Beyond this ratio of highest to lowest equity, a linear scale hides the early years. */
const LOG_RATIO = 5;

/** Curves of equity that start at 1, as returns, or on a log scale where they grow manyfold. */
export function equityLines(series: readonly Series[]): Omit<LineChart, 'title' | 'description'> {
  const x = { label: 'Time', scale: 'time' } as const;
  const [low = 1, high = 1] = extent(series.flatMap(({ y }) => Array.from(y, Number)));
  if (low > 0 && high / low > LOG_RATIO) {
    return {
      x,
      y: { label: 'Net equity (start = 1, log scale)', scale: 'log' },
      series,
      references: [{ axis: 'y', value: 1 }],
    };
  }
  return {
    x,
    y: { label: 'Cumulative return, net of costs', unit: 'percent' },
    series: series.map((each) => ({ ...each, y: Array.from(each.y, (equity) => Number(equity) - 1) })),
    references: [{ axis: 'y', value: 0 }],
  };
}

export function equityFigures({ time, strategy, primary, buyAndHold, paths, drawdown }: Curves): Figure[] {
  const walkForward = { name: 'Strategy, walk-forward', x: time, y: strategy };
  return [
    figure(
      {
        id: 'equity',
        title: 'Net equity',
        caption:
          'The primary alone bets in full and buy-and-hold is always invested, while the strategy sizes its bets, so compare their steadiness more than their height.',
        wide: true,
      },
      lineChart,
      equityLines([
        walkForward,
        { name: 'Primary alone', x: time, y: primary },
        { name: 'Buy and hold', x: time, y: buyAndHold },
      ]),
    ),
    figure(
      {
        id: 'paths',
        title: 'CPCV paths',
        caption:
          'Each path trades the same history with differently trained models, some of which saw later data, so the fan shows stability and is no further proof.',
      },
      lineChart,
      equityLines([walkForward, ...paths.map((y) => ({ name: `${paths.length} CPCV paths`, x: time, y, thin: true }))]),
    ),
    figure(
      {
        id: 'drawdown',
        title: 'Drawdowns',
        caption:
          'Depth is the walk-forward run’s loss from its previous peak, and width is the time spent under water.',
      },
      lineChart,
      {
        x: { label: 'Time', scale: 'time' },
        y: { label: 'Loss from the peak', unit: 'percent' },
        series: [{ name: 'Drawdown', x: time, y: drawdown, area: true }],
      },
    ),
  ];
}

import type { OptimalRule } from '@afml/backtest';
import { max } from 'd3-array';
import { formatter } from '../drawing/formats.js';
import { heatMap } from '../primitives/heat-map.js';
import { type Figure, figure } from './figure.js';

/** The colours span at least this Sharpe ratio, or a random walk's simulation noise would look like structure. */
const LEAST_LIMIT = 0.25;

const level = formatter(',.3~r');

/** The Sharpe ratio of every pair of profit-take and stop-loss (§13.5), with the best one ringed. */
export function tradingRuleFigure({ best, mesh: { profitTakes, stopLosses, sharpe } }: OptimalRule): Figure {
  const rows = profitTakes.toReversed();
  return figure(
    {
      id: 'trading-rule',
      title: 'Sharpe ratio of each exit rule',
      caption: best
        ? 'The ring is the best rule; a broad patch of like colour around it means that the exact levels matter little.'
        : 'No cell is ringed, because none gains by more than the noise of the simulation.',
      wide: true,
    },
    heatMap,
    {
      rows: rows.map(level),
      columns: stopLosses.map(level),
      values: sharpe.toReversed(),
      rowAxis: 'Profit-take (price units)',
      columnAxis: 'Stop-loss (price units)',
      legend: 'Sharpe ratio of one trade, before costs',
      limit: max([LEAST_LIMIT, ...sharpe.flat().map(Math.abs)]),
      marker: best
        ? {
            row: rows.indexOf(best.profitTake),
            column: stopLosses.indexOf(best.stopLoss),
            label: `Best: profit-take ${level(best.profitTake)}, stop-loss ${level(best.stopLoss)}, Sharpe ratio ${level(best.sharpe)}`,
          }
        : undefined,
    },
  );
}

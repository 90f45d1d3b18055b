import type { AllocationSummary, WalkForwardResult } from '@afml/portfolio';
import { range, sort } from 'd3-array';
import { barChart } from '../primitives/bars.js';
import { dendrogram } from '../primitives/dendrogram.js';
import { heatMap, MOST_CELLS } from '../primitives/heat-map.js';
import { lineChart } from '../primitives/lines.js';
import { equityLines } from './equity.js';
import { type Figure, figure } from './figure.js';

/** Walk-forward runs over one history, by the name of their method. */
export type Comparison = Readonly<Record<string, Pick<WalkForwardResult, 'time' | 'equity' | 'summary'>>>;

const MOST_ASSETS = 40;

export const byWeight = ({ names, weightVector }: AllocationSummary): number[] =>
  sort(range(names.length), (asset) => -weightVector[asset]);

function weightsFigure(allocation: AllocationSummary): Figure {
  const { names, weightVector, riskContributions } = allocation;
  const shown = byWeight(allocation).slice(0, MOST_ASSETS);
  return figure(
    {
      id: 'weights',
      title: shown.length < names.length ? `The largest ${shown.length} of ${names.length} weights` : 'Weights',
      caption:
        'An asset’s share of the capital beside its share of the portfolio’s variance, which is negative for a hedge.',
    },
    barChart,
    {
      categories: shown.map((asset) => names[asset]),
      panels: [
        { axis: { label: 'Weight', unit: 'percent' }, values: shown.map((asset) => weightVector[asset]) },
        { axis: { label: 'Share of risk', unit: 'percent' }, values: shown.map((asset) => riskContributions[asset]) },
      ],
    },
  );
}

function correlationFigure(
  { names, correlation }: AllocationSummary,
  order: number[],
  words: Pick<Figure, 'id' | 'title' | 'caption'>,
): Figure {
  const ordered = order.map((asset) => names[asset]);
  return figure(words, heatMap, {
    rows: ordered,
    columns: ordered,
    values: order.map((row) => order.map((column) => correlation[row][column])),
    legend: names.length > MOST_CELLS ? 'Correlation, averaged in blocks' : 'Correlation of returns',
    limit: 1,
  });
}

function comparisonFigure(comparison: Comparison): Figure {
  const runs = Object.entries(comparison);
  const lines = equityLines(
    runs.map(([name, { time, equity }]) => ({ name, x: time ?? range(equity.length), y: equity })),
  );
  return figure(
    {
      id: 'comparison',
      title: 'Walk-forward comparison',
      caption:
        'Each method is refitted on past rows only and pays for its trades; they run at different risk, so the highest line need not be the best.',
      wide: true,
    },
    lineChart,
    runs.every(([, { time }]) => time) ? lines : { ...lines, x: { label: 'Row', unit: 'count' } },
  );
}

/** The weights, the cluster tree, the correlations before and after ordering and, if given, the methods compared. */
export function allocationFigures(allocation: AllocationSummary, comparison?: Comparison): Figure[] {
  const { names, tree, order } = allocation;
  return [
    weightsFigure(allocation),
    figure(
      {
        id: 'dendrogram',
        title: 'Cluster tree',
        caption: 'Assets that move alike join early, on the left, and diversify each other little.',
      },
      dendrogram,
      { names, tree, order, axis: 'Distance at which clusters join' },
    ),
    correlationFigure(allocation, range(names.length), {
      id: 'correlation',
      title: 'Correlation before ordering',
      caption: 'The assets in the order given: strong colour is strong correlation, and a dash marks a negative one.',
    }),
    correlationFigure(allocation, Array.from(order), {
      id: 'ordered-correlation',
      title: 'Correlation after ordering',
      caption: 'The same matrix in the tree’s order: each block on the diagonal is a cluster.',
    }),
    ...(comparison ? [comparisonFigure(comparison)] : []),
  ];
}

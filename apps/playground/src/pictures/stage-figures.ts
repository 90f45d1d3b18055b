import type { MinimumD } from '@afml/features';
import type { SplitRoles } from '@afml/study';
import { type Figure, figure, lineChart, splitMap } from '@afml/study/charts';
import type { RunRecord } from '../state/store.js';

export function minimumDFigures({ table, d, statistic, correlation, passed }: MinimumD): Figure[] {
  const x = { label: 'Order of differencing, d' };
  const orders = table.map((row) => row.d);
  const label = passed ? `Minimum d = ${d}` : 'No d passes';
  const test = 'The log price of the opening stretch, differenced. Below the critical value, it counts as stationary.';
  const memory = 'Differencing costs memory, so take the least d that passes. At d = 1, plain returns, little is left.';
  return [
    figure({ id: 'minimum-d', title: 'Minimum d', caption: test }, lineChart, {
      x,
      y: { label: 'ADF statistic' },
      series: [
        { name: 'ADF', x: orders, y: table.map((row) => row.statistic), dots: true },
        { name: '5% critical value', x: orders, y: table.map((row) => row.criticalValue) },
      ],
      markers: [{ x: d, y: statistic, label }],
    }),
    figure({ id: 'memory', title: 'Memory kept', caption: memory }, lineChart, {
      x,
      y: { label: 'Correlation with the log price', include: [0, 1] },
      series: [{ name: 'Correlation', x: orders, y: table.map((row) => row.correlation), dots: true }],
      markers: [{ x: d, y: correlation, label }],
    }),
  ];
}

export function splitFigures({ time, walkForward, combinatorial }: SplitRoles): Figure[] {
  const forward = 'Each fold is traded by a model that has seen only the labels that ended before the fold began.';
  const purged =
    'Labels that overlap a test block are purged, and those just after it are embargoed, so that no model learns from what it is tested on.';
  return [
    figure({ id: 'walk-forward', title: 'Walk-forward folds', caption: forward, wide: true }, splitMap, {
      time,
      splits: walkForward,
    }),
    figure({ id: 'cpcv', title: 'Combinatorial purged splits', caption: purged, wide: true }, splitMap, {
      time,
      splits: combinatorial,
    }),
  ];
}

export function historyFigure(runs: RunRecord[]): Figure {
  const x = runs.map((_, place) => place + 1);
  const caption =
    'PSR takes each run as your only try. DSR allows for every trial so far, so it falls behind as you keep trying.';
  return figure({ id: 'history', title: 'DSR as you keep trying', caption }, lineChart, {
    x: { label: 'Run', unit: 'count', domain: [1, Math.max(5, runs.length)] },
    y: { label: 'Probability of skill', include: [0.8, 1] },
    series: [
      { name: 'DSR', x, y: runs.map(({ dsr }) => dsr), dots: true },
      { name: 'PSR', x, y: runs.map(({ psr }) => psr), dots: true },
    ],
    references: [{ axis: 'y', value: 0.95, label: 'Needed' }],
  });
}

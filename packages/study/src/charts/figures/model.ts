import type { CalibrationBin, Estimate, ImportanceComparison } from '@afml/cv';
import { extent, sort, sum } from 'd3-array';
import type { Evidence, Histogram } from '../../result/result.js';
import { share, significant } from '../drawing/formats.js';
import { barChart, type BarPanel } from '../primitives/bars.js';
import { histogramChart } from '../primitives/histogram.js';
import { lineChart } from '../primitives/lines.js';
import { type Figure, figure } from './figure.js';

const MOST_FEATURES = 30;

export function calibrationFigure(bins: readonly CalibrationBin[]): Figure | null {
  if (bins.length === 0) return null;
  const [predicted, observed] = [bins.map((bin) => bin.predicted), bins.map((bin) => bin.observed)];
  const ends = extent([...predicted, ...observed]).map(Number);
  return figure(
    {
      id: 'calibration',
      title: 'Calibration',
      caption:
        'Each dot is a group of out-of-sample bets: below the diagonal the model was overconfident, and if the dots do not rise its probabilities carry no information.',
    },
    lineChart,
    {
      x: { label: 'Predicted probability of a gain', unit: 'percent' },
      y: { label: 'Share that gained, before costs', unit: 'percent' },
      series: [
        { name: 'Observed', x: predicted, y: observed, dots: true },
        { name: 'Perfect calibration', x: ends, y: ends, thin: true },
      ],
    },
  );
}

export function importanceFigure({ features }: ImportanceComparison): Figure {
  const shown = sort(features, ({ mda }) => -mda.mean).slice(0, MOST_FEATURES);
  const panel = (label: string, estimates: (Estimate | null)[], unit?: 'percent'): BarPanel => ({
    axis: { label, unit },
    values: estimates.map((estimate) => estimate?.mean ?? null),
    errors: estimates.map((estimate) => estimate?.standardError ?? null),
  });
  const hasMdi = shown.some(({ mdi }) => mdi);
  const aboutMdi = hasMdi ? 'MDI is in sample and credits even noise' : 'this model has no MDI';
  const aboutStars = shown.some(({ substituted }) => substituted) ? '; * marks a feature that others stand in for' : '';
  return figure(
    {
      id: 'importance',
      title: `Feature importance${shown.length < features.length ? `: the top ${shown.length} of ${features.length}` : ''}`,
      caption: `Trust a feature whose MDA (the loss when it is shuffled) or SFI (its gain alone over noise) lies right of 0 by twice its whisker, one standard error; ${aboutMdi}${aboutStars}.`,
      wide: true,
    },
    barChart,
    {
      categories: shown.map(({ name, substituted }) => (substituted ? `${name} *` : name)),
      panels: [
        ...(hasMdi
          ? [
              panel(
                'MDI: share',
                shown.map(({ mdi }) => mdi),
                'percent',
              ),
            ]
          : []),
        panel(
          'MDA: score lost',
          shown.map(({ mda }) => mda),
        ),
        panel(
          'SFI: score gained',
          shown.map(({ sfiLift }) => sfiLift),
        ),
      ],
    },
  );
}

function eventsFigure(words: Pick<Figure, 'id' | 'title' | 'caption'>, rows: [name: string, events: number][]): Figure {
  const values = rows.map(([, events]) => events);
  return figure(words, barChart, {
    categories: rows.map(([name, events]) => `${name}: ${share(events / sum(values))}`),
    panels: [{ axis: { label: 'Events', unit: 'count' }, values }],
  });
}

export const labelFigures = ({ labelCounts, exitCounts }: Evidence): Figure[] => [
  eventsFigure(
    {
      id: 'labels',
      title: 'Labels by class',
      caption: 'Class 1 is a gain on the side taken, or a rise where there is no side; a rare class is hard to learn.',
    },
    labelCounts.map(({ label, count }) => [`Class ${significant(label)}`, count]),
  ),
  eventsFigure(
    {
      id: 'exits',
      title: 'Labels by exit',
      caption:
        'Which barrier ended each label: if nearly all run out of time, the price barriers are too wide to matter.',
    },
    [
      ['Profit-take', exitCounts.profit],
      ['Stop-loss', exitCounts.stop],
      ['Time', exitCounts.time],
    ],
  ),
];

export function uniquenessFigure({ edges, counts }: Histogram): Figure | null {
  if (sum(counts) === 0) return null;
  return figure(
    {
      id: 'uniqueness',
      title: 'Uniqueness of the labels',
      caption: 'At 1 a label overlaps no other; at 0.1, ten labels hold about as much information as one.',
    },
    histogramChart,
    { x: { label: 'Average uniqueness', domain: [0, 1] }, y: { label: 'Labels', unit: 'count' }, edges, counts },
  );
}

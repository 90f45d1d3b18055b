import { bin, range, sort, sum } from 'd3-array';
import type { Evidence, Sharpe, StudyResult } from '../../result/result.js';
import type { Reference } from '../drawing/annotations.js';
import { count, isValue, probability, share, significant, twoPlaces } from '../drawing/formats.js';
import { barChart } from '../primitives/bars.js';
import { histogramChart } from '../primitives/histogram.js';
import { lineChart } from '../primitives/lines.js';
import { type Figure, figure } from './figure.js';

const MOST_TRIALS = 20;
/** A histogram of fewer paths than this says less than the paths themselves. */
const LEAST_BINNED_PATHS = 13;

/** Sharpe ratios are annual only where the study has enough days to support it. */
export function sharpeMeasure({ pathDistribution }: Evidence): { label: string; of(sharpe: Sharpe): number | null } {
  return pathDistribution.annual
    ? { label: 'Sharpe ratio, annualised', of: ({ annualSharpe }) => annualSharpe }
    : { label: 'Sharpe ratio per period', of: ({ sharpe }) => sharpe };
}

export function sharpesFigure({ walkForward }: StudyResult, evidence: Evidence): Figure {
  const { sharpes, median, minimum, maximum, targetSharpe } = evidence.pathDistribution;
  const { label, of } = sharpeMeasure(evidence);
  const lines: [string, number | null][] = [
    ['Median', median],
    ['Walk-forward', of(walkForward)],
    ['Target', targetSharpe || null],
  ];
  const references = lines.flatMap(([name, value]): Reference[] =>
    isValue(value) ? [{ axis: 'x', value, label: `${name} ${significant(Number(value.toPrecision(3)))}` }] : [],
  );
  const words = {
    id: 'sharpes',
    title: 'Sharpe ratios of the CPCV paths',
    caption:
      'An edge needs a median above 0; a wide spread means that the result hangs on which data the model was trained on.',
  };
  if (sharpes.length < LEAST_BINNED_PATHS || minimum === maximum) {
    const order = sort(range(sharpes.length), (path) => -sharpes[path]);
    return figure(words, barChart, {
      categories: order.map((path) => `Path ${path + 1}`),
      panels: [{ axis: { label }, values: order.map((path) => sharpes[path]) }],
      references,
    });
  }
  const bins = bin()(sharpes);
  return figure(words, histogramChart, {
    x: { label },
    y: { label: 'Paths', unit: 'count' },
    edges: [Number(bins[0].x0), ...bins.map(({ x1 }) => Number(x1))],
    counts: bins.map(({ length }) => length),
    references: [{ axis: 'x', value: 0 }, ...references],
  });
}

/** Positions in `search`: the judged trial, then the others from the best Sharpe ratio down. */
export const rankedTrials = ({ search, bestTrial }: StudyResult): number[] =>
  sort(range(search.length), (trial) =>
    trial === bestTrial ? -Infinity : -(search[trial].sharpe ?? -Number.MAX_VALUE),
  );

export function trialsFigure(result: StudyResult, evidence: Evidence): Figure | null {
  const { search } = result;
  if (search.length < 2) return null;
  const shown = rankedTrials(result)
    .slice(0, MOST_TRIALS)
    .map((trial) => search[trial]);
  const { label, of } = sharpeMeasure(evidence);
  return figure(
    {
      id: 'trials',
      title:
        shown.length < search.length
          ? `The best ${shown.length} of ${count(search.length)} trials`
          : 'Sharpe ratios of the trials',
      caption: 'The verdict is about the top bar, which was picked for being the best and so is flattered by luck.',
    },
    barChart,
    {
      categories: shown.map((trial) => trial.label),
      panels: [{ axis: { label }, values: shown.map(of) }],
      highlight: 0,
    },
  );
}

export function dsrFigure({ dsr, effectiveTrials, checks }: StudyResult, { dsrByTrials }: Evidence): Figure | null {
  if (dsr === null) return null;
  const needed = checks.filter(({ name }) => name === 'deflated-sharpe');
  return figure(
    {
      id: 'dsr',
      title: 'DSR against the number of trials',
      caption:
        'The more things were tried, the less these same returns prove: the curve shows how many trials they can bear.',
    },
    lineChart,
    {
      x: { label: 'Independent trials (log scale)', scale: 'log' },
      y: { label: 'Deflated Sharpe ratio (a probability)', domain: [0, 1] },
      series: [{ name: 'DSR', x: dsrByTrials.map(({ trials }) => trials), y: dsrByTrials.map((point) => point.dsr) }],
      references: needed.map(({ threshold }) => ({
        axis: 'y',
        value: threshold,
        label: `Needed: ${twoPlaces(threshold)}`,
      })),
      markers: [{ x: effectiveTrials, y: dsr, label: `Now: ${probability(dsr)} after ${count(effectiveTrials)}` }],
    },
  );
}

export function overfittingFigure({ pbo }: StudyResult, { overfitting }: Evidence): Figure | null {
  if (!overfitting) return null;
  const { edges, counts } = overfitting.logits;
  return figure(
    {
      id: 'pbo',
      title: 'Probability of backtest overfitting',
      caption: `In ${share(pbo)} of splits (the PBO), the best trial in sample fell below the median out of sample, a tie counting half; picking at random gives 50%.`,
    },
    histogramChart,
    {
      x: { label: 'Logit of the winner’s rank out of sample', domain: [edges[0], edges[edges.length - 1]] },
      y: { label: `Share of ${count(overfitting.splits)} splits`, unit: 'percent' },
      edges,
      counts: counts.map((splits) => splits / sum(counts)),
      bands: [{ axis: 'x', from: edges[0], to: 0, label: 'Below the median: overfit' }],
    },
  );
}

import type { FailureCurve, ObservedRisk } from '@afml/backtest';
import type { Evidence } from '../../result/result.js';
import type { Reference } from '../drawing/annotations.js';
import { type Axis, valueText } from '../drawing/axis.js';
import { count, isValue, share, significant, twoPlaces } from '../drawing/formats.js';
import { barChart } from '../primitives/bars.js';
import { lineChart } from '../primitives/lines.js';
import { type Figure, figure } from './figure.js';
import { sharpeMeasure } from './luck.js';

const FAILURE_AXIS: Axis = { label: 'Probability of failure', unit: 'percent', domain: [0, 1] };
/** The limit that §15.4 proposes. */
const LIMIT = { value: 0.05, label: 'Limit: 5%' };

export const LEVER_AXES: Record<FailureCurve['name'], Axis> = {
  precision: { label: 'Share of bets that gain', unit: 'percent' },
  frequency: { label: 'Bets a year', scale: 'log' },
  gain: { label: 'Return of a winning bet', unit: 'percent' },
  loss: { label: 'Return of a losing bet', unit: 'percent' },
};

/** No estimate supports a flat 0% or 100%. */
function chance(probability: number): string {
  if (probability < 0.001) return 'under 0.1%';
  return probability > 0.999 ? 'over 99.9%' : share(probability);
}

export function costsFigure(evidence: Evidence): Figure {
  const { costSensitivity, performance } = evidence;
  const { costBps, breakEvenBps } = performance.strategy.shortfall ?? {};
  const { label, of } = sharpeMeasure(evidence);
  const mark = (name: string, value: number | null | undefined): Reference[] =>
    isValue(value) && value >= 0 ? [{ axis: 'x', value, label: `${name}: ${twoPlaces(value)} bp` }] : [];
  return figure(
    {
      id: 'costs',
      title: 'Sensitivity to cost',
      caption:
        isValue(breakEvenBps) && breakEvenBps < 0
          ? 'The line starts below 0: these trades lose even if they cost nothing.'
          : 'The same trades at other costs: the profit is gone where the line crosses 0.',
    },
    lineChart,
    {
      x: { label: 'One-way cost (bp of the amount traded)' },
      y: { label },
      series: [{ name: label, x: costSensitivity.map(({ bps }) => bps), y: costSensitivity.map(of) }],
      references: [{ axis: 'y', value: 0 }, ...mark('Charged', costBps), ...mark('Break-even', breakEvenBps)],
    },
  );
}

export function failureFigure({ strategy, observed, probabilityOfFailure }: ObservedRisk): Figure {
  const { years, targetSharpe, frequency } = strategy;
  const resampled =
    observed.bets < frequency * years ? `Resampled, over only the ${count(observed.bets)} bets seen` : 'Resampled bets';
  const values = [observed.binomialFailure, observed.resampledFailure];
  return figure(
    {
      id: 'failure',
      title: `Probability of failure: ${chance(probabilityOfFailure)}`,
      caption: `The larger of two estimates of the chance of an annual Sharpe ratio below ${significant(targetSharpe)} over ${significant(years)} ${years === 1 ? 'year' : 'years'}, if bets are independent and go on like the past ones, with no allowance for having picked the best trial.`,
    },
    barChart,
    {
      categories: ['Fixed payouts', resampled].map((name, index) => `${name}: ${chance(values[index])}`),
      panels: [{ axis: FAILURE_AXIS, values }],
      references: [LIMIT],
    },
  );
}

/** One figure for each lever of a strategy's risk, from `failureCurves` in `@afml/backtest`. */
export function leverFigures(curves: readonly FailureCurve[]): Figure[] {
  return curves.map(({ name, values, failures, now }) =>
    figure(
      {
        id: `failure-by-${name}`,
        title: `Failure against ${name}`,
        caption: `With fixed payouts and the other three levers held still: the steeper the curve at the ring, the more a small change in ${name} matters.`,
      },
      lineChart,
      {
        x: { ...LEVER_AXES[name], domain: [values[0], values[values.length - 1]] },
        y: FAILURE_AXIS,
        series: [{ name: FAILURE_AXIS.label, x: values, y: failures }],
        references: [{ axis: 'y', ...LIMIT }],
        markers: [
          {
            x: now.value,
            y: now.failure,
            label: `Now: ${chance(now.failure)} at ${valueText(LEVER_AXES[name], now.value)}`,
          },
        ],
      },
    ),
  );
}

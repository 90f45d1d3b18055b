import { type Numbers, positionsWhere, takeRows, toFloat64 } from '../columns/arrays.js';
import { type Frame, frame, type FrameLike } from '../columns/frame.js';
import { instrumentName, rowsByCode } from '../columns/instruments.js';
import type { Bars, Labels } from '../columns/market.js';
import { takeTable } from '../columns/table.js';
import { isComponent } from '../components/component.js';
import { AfmlError } from '../errors/error.js';
import type { Dataset } from './dataset.js';
import { dataset } from './from-columns.js';
import { needsBarReturns, parseWeighting, type WeightingInput } from './weighting.js';

export interface LabelledInput {
  bars: Bars;
  /** One row for each bar. */
  features: FrameLike;
  labels: Labels;
  /** Default: by average uniqueness. */
  weighting?: WeightingInput;
  /** A fixed multiplier for each label. */
  weight?: Numbers;
}

/** The first of these rows at which every feature has had a value, and the feature that took longest. */
function warmUpEnd(features: Frame, rows: Int32Array): { row: number; slowest: string } {
  let end = { row: 0, slowest: '' };
  features.columns.forEach((values, index) => {
    const row = rows.find((candidate) => !Number.isNaN(values[candidate])) ?? Infinity;
    if (row > end.row) end = { row, slowest: features.names[index] };
  });
  return end;
}

/** The log return into each bar, and 0 for the first. */
export function logReturns(close: Float64Array): Float64Array {
  return close.map((price, row) => (row === 0 ? 0 : Math.log(price / close[row - 1])));
}

/**
 * One row for each label, holding the features of the bar on which it starts. Labels that start during a feature's
 * warm-up are dropped. When the labels have a side, it joins the features as the column `side`.
 */
export function labelledDataset({ bars, features, labels, weighting = 'uniqueness', weight }: LabelledInput): Dataset {
  if (!bars?.close || !labels?.start || !features || isComponent(features)) {
    throw new AfmlError('bad-input', 'labelledDataset takes { bars, features, labels }', {
      remedy: 'Pass the bars, what featureSet.transform(bars) gave, and what labeler.label(bars, …) gave',
    });
  }
  const series = frame(features);
  const barCount = bars.close.length;
  if (series.rows !== barCount) {
    throw new AfmlError('bad-input', `There are ${series.rows} rows of features for ${barCount} bars`, {
      remedy: 'Compute the features on the bars that were labelled',
    });
  }
  if (labels.start.some((row, label) => bars.time[row] !== labels.t0[label] || labels.end[label] >= barCount)) {
    throw new AfmlError('bad-input', 'The labels were made on other bars', {
      remedy: 'Pass the bars that were labelled',
    });
  }
  if (weight && weight.length !== labels.start.length) {
    throw new AfmlError('bad-input', `There are ${weight.length} weights for ${labels.start.length} labels`, {
      remedy: 'Give one weight for each label',
    });
  }

  const codes = bars.instrument ?? new Int32Array(barCount);
  const groups = rowsByCode(codes);
  const ownPosition = new Int32Array(barCount);
  for (const rows of groups)
    for (let position = 0; position < rows.length; position++) ownPosition[rows[position]] = position;

  const warmUps = groups.map((rows) => warmUpEnd(series, rows));
  const keep = positionsWhere(
    labels.start.length,
    (label) => labels.start[label] >= warmUps[codes[labels.start[label]]].row,
  );
  if (keep.length === 0) {
    const cause =
      labels.start.length === 0
        ? 'There are no labels'
        : `Every label starts before "${warmUps[codes[labels.start[0]]].slowest}" has a value`;
    throw new AfmlError('not-enough-data', cause, { remedy: 'Supply more bars, or use shorter windows and horizons' });
  }

  const kept = takeTable(labels, keep);
  const X = series.take(kept.start);
  const recipe = parseWeighting(weighting);
  return dataset({
    X: kept.side ? X.assign({ side: kept.side }) : X,
    y: kept.label,
    t0: kept.t0,
    t1: kept.t1,
    start: takeRows(ownPosition, kept.start),
    end: takeRows(ownPosition, kept.end),
    instrument: takeRows(codes, kept.start),
    instruments: groups.map((_, code) => instrumentName(bars, code)),
    weight: weight && takeRows(toFloat64(weight), keep),
    side: kept.side,
    return: kept.return,
    longReturn: kept.longReturn,
    shortReturn: kept.shortReturn,
    weighting: recipe,
    barReturns: needsBarReturns(recipe) ? groups.map((rows) => logReturns(takeRows(bars.close, rows))) : undefined,
  });
}

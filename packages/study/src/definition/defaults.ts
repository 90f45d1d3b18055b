import { type Bars, type EventFilter, type Indicator, type Labeler, splitByInstrument } from '@afml/core';
import { RandomForestClassifier } from '@afml/estimators';
import {
  BollingerReversion,
  FracDiff,
  minimumD,
  Momentum,
  MovingAverageCrossover,
  OrderFlowImbalance,
  SerialCorrelation,
  Vpin,
  ZScore,
} from '@afml/features';
import { CusumFilter, EwmVolatility, TripleBarrier } from '@afml/labels';
import type { ResolvedStudy, Study } from './schema.js';

/** All that automatic settings may depend on: the opening stretch, and how many bars an instrument has in all. */
export interface Opening {
  bars: Bars;
  barCount: number;
}

const HORIZONS = [5, 20, 80];
const BARS_PER_EVENT = 3;
/** Beyond about this many bars, windows and horizons stretch, so that one-minute data is not studied minute by minute. */
const BARS_PER_SCALE = 20_000;
const LEAST_BARS_FOR_D = 100;
const MOST_BARS_FOR_D = 2000;

function defaultEvents(bars: Bars, target: Indicator, barsPerEvent: number): EventFilter {
  const filter = new CusumFilter({ threshold: target });
  // The time between CUSUM events grows with the square of the threshold, so a few corrections settle it.
  let multiplier = Math.sqrt(barsPerEvent) - 0.6;
  for (let round = 0; round < 3; round++) {
    const events = filter.with({ multiplier }).detect(bars).length;
    if (events < 20) break;
    multiplier = Math.max(0.25, multiplier * Math.sqrt((events * barsPerEvent) / bars.close.length));
  }
  return filter.with({ multiplier: Number(multiplier.toPrecision(2)) });
}

function defaultFracDiff(bars: Bars, maxWidth: number): Indicator[] {
  const { close } = splitByInstrument(bars).reduce((a, b) => (b.rows.length > a.rows.length ? b : a)).table;
  const logs = close.subarray(-MOST_BARS_FOR_D).map(Math.log);
  if (logs.length < LEAST_BARS_FOR_D || logs.every((value) => value === logs[0])) return [];
  // A short opening stretch can pass for stationary by luck, so the price level itself is never a default feature.
  const grid = [0.3, 0.4, 0.5, 0.6, 0.8, 1];
  const { d, cutoff } = minimumD(logs, { grid, maxWidth: Math.min(maxWidth, logs.length >> 2) });
  return [new FracDiff({ d, cutoff })];
}

function defaultFeatures(bars: Bars, horizons: number[], scale: number): Indicator[] {
  const window = Math.min(40 * scale, 2 * horizons[horizons.length - 1]);
  return [
    ...horizons.map((horizon) => new Momentum({ window: horizon, normalize: true })),
    new ZScore({ window }),
    new EwmVolatility({ span: window }),
    new SerialCorrelation({ window }),
    ...defaultFracDiff(bars, 100 * scale),
    ...(bars.buyVolume && bars.volume?.some((volume) => volume > 0)
      ? [new OrderFlowImbalance({ window }), new Vpin({ window })]
      : []),
  ];
}

/** Barriers one and a half deviations away at the horizon, so that most bets run their course. */
function defaultLabels(horizon: number): Labeler {
  const width = Number((1.5 * Math.sqrt(horizon)).toPrecision(2));
  return new TripleBarrier({ profitTake: width, stopLoss: width, horizon: { bars: horizon } });
}

function defaultCandidates(horizons: number[], study: Study): Record<string, unknown>[] {
  return horizons.flatMap((horizon) =>
    [
      new MovingAverageCrossover({ fast: Math.ceil(horizon / 5), slow: 2 * horizon }),
      new BollingerReversion({ window: 2 * horizon, width: 0.5 }),
    ].map((primary) => ({ primary, ...(!study.labels && { labels: defaultLabels(horizon) }) })),
  );
}

function defaultEmbargo(features: Indicator[], barCount: number): { bars: number } {
  const memories = features.map(({ memory }) => memory).filter(Number.isFinite);
  return { bars: Math.ceil(Math.min(barCount / 20, Math.max(barCount / 100, ...memories))) };
}

/** Fills in whatever the study leaves to the data. */
export function resolveStudy(study: Study, { bars, barCount }: Opening): ResolvedStudy {
  const scale = Math.max(1, Math.round(barCount / BARS_PER_SCALE));
  const openingBars = barCount * study.validation.opening;
  const horizons = HORIZONS.map((horizon) => horizon * scale).filter(
    (horizon, index) => index === 0 || 6 * horizon <= openingBars,
  );

  const { candidates, grid = {} } = study.search ?? {};
  const defaults = defaultCandidates(horizons, study);
  const searchesPrimaries =
    !study.primary && !candidates && !Object.keys(grid).some((path) => path.startsWith('primary'));
  const target = study.target ?? new EwmVolatility({ span: 100 * scale });
  const features = study.features ?? defaultFeatures(bars, horizons, scale);
  return {
    ...study,
    target,
    events: study.events ?? defaultEvents(bars, target, BARS_PER_EVENT * scale),
    primary: study.primary ?? (defaults[0].primary as Indicator),
    labels: study.labels ?? defaultLabels(horizons[1] ?? horizons[0]),
    features,
    model:
      study.model === undefined
        ? new RandomForestClassifier({ nEstimators: 50, maxDepth: 3, minWeightFractionLeaf: 0.15 })
        : study.model,
    validation: { ...study.validation, embargo: study.validation.embargo ?? defaultEmbargo(features, barCount) },
    search: searchesPrimaries ? { ...study.search, candidates: defaults } : study.search,
  };
}

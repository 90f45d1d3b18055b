import {
  AfmlError,
  type Classifier,
  type Dataset,
  type Frame,
  type Indicator,
  labelledDataset,
  type LabelerDefinition,
  type Labels,
  takeRows,
} from '@afml/core';
import type { z } from 'zod';
import type { ResolvedStudy, StrategySettings } from '../definition/schema.js';
import type { Shares } from '../market/shares.js';
import type { Timeline } from '../market/timeline.js';
import type { Universe } from '../market/universe.js';
import { estimatorOf } from '../signals/calls.js';
import { type BarSeries, canBet, eventFeatures, firstWarmRow, indicatorsOf } from '../signals/events.js';
import type { StageCache } from '../stage-cache.js';
import { unlessTooShort } from '../too-short.js';

/** What all of a study's trials have in common. */
export interface Terms extends Pick<ResolvedStudy, 'validation' | 'capital' | 'seed'> {
  timeline: Timeline;
  shares: Shares[];
}

/** One trial, ready to be fitted and traded. */
export interface TrialSetup {
  terms: Terms;
  settings: StrategySettings;
  universe: Universe;
  series: BarSeries;
  /** Every row of the bars at which a bet can open, labelled or not, with its time and features. */
  events: Int32Array;
  eventTime: Float64Array;
  X: Frame;
  labels: Labels;
  /** Absent when no event has a label. */
  data?: Dataset;
  estimator?: Classifier;
}

export function checkTradable({ labels }: StrategySettings): void {
  const needsTicks = (labels.definition as LabelerDefinition<z.ZodType, unknown>).needsTicks?.(labels.options);
  if (labels.trackable && !needsTicks) return;
  throw new AfmlError(
    'bad-option',
    needsTicks
      ? 'A study trades at the close of bars, so its barriers cannot follow trades'
      : `${labels.id} takes hindsight, so its bets cannot be traded`,
    {
      option: 'labels',
      remedy: 'Use a triple barrier on closes or on highs and lows, or a fixed horizon',
    },
  );
}

/** Computes a trial's series on the unbroken bars, then its events, labels and training rows. */
export function setUpTrial(
  terms: Terms,
  universe: Universe,
  settings: StrategySettings,
  cache: StageCache,
): TrialSetup {
  const { bars, instruments, key } = universe;
  // A stream, unlike a batch call, takes data shorter than its window. That leaves no events, which is inconclusive.
  const compute = (indicator: Indicator): Frame =>
    cache.get(['series', key, indicator], () => indicator.stream().push(bars));
  const { features, target, rule } = indicatorsOf(settings);
  const series = {
    features: compute(features),
    target: compute(target).columns[0],
    side: rule && compute(rule).columns[0],
  };

  const isWarm = new Uint8Array(bars.close.length);
  for (const { from, to } of instruments)
    isWarm.fill(1, firstWarmRow(series.features, new Set(features.outputs.keys()), from, to), to);
  const candidates = cache.get(['events', key, settings.events], () => settings.events.detect(bars));
  const events = candidates.filter((row) => isWarm[row] && canBet(series, row));

  const labels = settings.labels.label(bars, { events, target: series.target, side: series.side ?? 'both' });
  const data = unlessTooShort(() =>
    labelledDataset({ bars, features: series.features, labels, weighting: settings.weighting }),
  );
  return {
    ...{ terms, settings, universe, series, events, labels },
    eventTime: takeRows(bars.time, events),
    X: eventFeatures(series, events),
    // The classes come from the definition of the labels, never from which of them later data happens to hold.
    data: data?.withTarget(data.y, rule ? [0, 1] : [...new Set([-1, 1, ...data.classes])].sort((a, b) => a - b)),
    estimator: estimatorOf(settings, terms.seed),
  };
}

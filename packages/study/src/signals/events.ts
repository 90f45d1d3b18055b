import { type Frame, type Indicator, takeRows } from '@afml/core';
import { FeatureSet } from '@afml/features';
import type { StrategySettings } from '../definition/schema.js';

/** What a strategy's indicators say about some bars, each with one row a bar. */
export interface BarSeries {
  features: Frame;
  target: Float64Array;
  /** The primary's calls, unless it is a classifier. */
  side?: Float64Array;
}

export interface Indicators {
  features: Indicator;
  target: Indicator;
  rule?: Indicator;
}

export function indicatorsOf({ features, target, primary }: StrategySettings): Indicators {
  return { features: new FeatureSet(features), target, rule: primary.kind === 'indicator' ? primary : undefined };
}

/**
 * The first of these rows by which every feature has had a value, or `to`. `waiting` lists the features that have had
 * none so far, and those that get one here are taken off it.
 */
export function firstWarmRow(features: Frame, waiting: Set<number>, from: number, to: number): number {
  let warm = from;
  for (const feature of waiting) {
    let row = from;
    while (row < to && Number.isNaN(features.columns[feature][row])) row++;
    if (row < to) waiting.delete(feature);
    warm = Math.max(warm, row);
  }
  return warm;
}

/** Whether a bet can open at this row: it needs barriers and, from a rule, a call. */
export const canBet = ({ target, side }: BarSeries, row: number): boolean =>
  target[row] > 0 && (!side || Math.abs(side[row]) > 0);

/** What a model sees at these events, as `labelledDataset` lays it out. */
export function eventFeatures({ features, side }: BarSeries, events: Int32Array): Frame {
  const X = features.take(events);
  return side ? X.assign({ side: takeRows(side, events).map(Math.sign) }) : X;
}

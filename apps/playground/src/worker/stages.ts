import { AfmlError, type Bars, isAfmlError, type Note, positionsWhere, sliceTable, takeRows } from '@afml/core';
import { type MinimumD, minimumD, sadf, sadfCriticalValues } from '@afml/features';
import {
  previewStudy,
  type SplitRoles,
  splitRoles,
  type StudyJson,
  type StudyPreview,
  studyToJson,
  type TrialSetup,
} from '@afml/study';
import type { CallContext, StudyRequest } from '../engine/protocol.js';
import { wholeStudy } from '../engine/whole-study.js';
import type { Barriers, Prices, Series } from '../pictures/price/prices.js';
import { loadMarket, pricesOf } from './markets.js';
import { sessionFor } from './session.js';

/** A study, with the trial and the instrument that its pictures show. */
export interface StageRequest extends StudyRequest {
  trial: number;
  instrument?: string;
}

interface Stage extends StudyPreview {
  trial: number;
  setup: TrialSetup;
  /** The chosen instrument's bars, and where they lie among all bars. */
  bars: Bars;
  from: number;
  to: number;
}

async function stageOf(request: StageRequest, context: CallContext): Promise<Stage> {
  const market = await loadMarket(request.market, context);
  const { cache, components } = sessionFor(request.plugin);
  context.report({ stage: 'Making bars and labels' });
  const preview = await previewStudy(wholeStudy(request), { market, cache, components });
  const trial = request.trial < preview.plan.trials.length ? request.trial : 0;
  const setup = cache.get(['stage', wholeStudy(request), preview.plan.trials[trial].key], () => preview.setUp(trial));
  const { instruments, bars } = setup.universe;
  const { from = 0, to = 0 } = instruments.find(({ name }) => name === request.instrument) ?? instruments.at(0) ?? {};
  return { ...preview, trial, setup, bars: sliceTable(bars, from, to), from, to };
}

export interface Outline {
  /** The shown trial's settings, with the automatic ones written out. */
  resolved: StudyJson;
  trial: number;
  trials: string[];
  instruments: string[];
  kind: 'ticks' | 'bars';
  counts: { rows: number; bars: number; events: number; labels: number; features: number };
  notes: Note[];
}

export async function outline(request: StageRequest, context: CallContext): Promise<Outline> {
  const { plan, setup, trial } = await stageOf(request, context);
  const { market } = plan;
  return {
    resolved: studyToJson({ ...plan.study, ...setup.settings, search: undefined }),
    trial,
    trials: plan.trials.map(({ label }) => label),
    instruments: setup.universe.instruments.map(({ name }) => name),
    kind: 'ticks' in market ? 'ticks' : 'bars',
    counts: {
      rows: ('ticks' in market ? market.ticks : market.bars).time.length,
      bars: setup.universe.bars.close.length,
      events: setup.events.length,
      labels: setup.data?.rows ?? 0,
      features: setup.series.features.names.length,
    },
    notes: plan.notes,
  };
}

export async function barsPicture(
  request: StageRequest,
  context: CallContext,
): Promise<{ bars: Bars; tradedFrom: number }> {
  const { bars, plan } = await stageOf(request, context);
  return { bars, tradedFrom: plan.terms.timeline.start };
}

export async function labelsPicture(
  request: StageRequest,
  context: CallContext,
): Promise<{ prices: Prices; barriers: Barriers; target: Float64Array; hasSides: boolean }> {
  const { setup, bars, from, to } = await stageOf(request, context);
  const events = setup.events.filter((row) => row >= from && row < to).map((row) => row - from);
  const target = setup.series.target.slice(from, to);
  const side = setup.series.side?.slice(from, to);
  const { opened, closed } = setup.settings.labels.stream().push({ bars, events, target, side });
  const closings = new Map(Array.from(closed.start, (start, place) => [start, place]));
  const ended = positionsWhere(opened.start.length, (bet) => closings.has(opened.start[bet]));
  const start = takeRows(opened.start, ended);
  const order = start.map((bar) => closings.get(bar) as number);
  const barriers = {
    start,
    side: Float64Array.from(start, (bar) => side?.[bar] ?? 1),
    profitPrice: takeRows(opened.profitPrice, ended),
    stopPrice: takeRows(opened.stopPrice, ended),
    end: takeRows(closed.end, order),
    exit: takeRows(closed.exit, order),
    return: takeRows(closed.return, order),
  };
  return { prices: pricesOf(bars), barriers, target, hasSides: side !== undefined };
}

export interface FeaturesPicture {
  prices: Prices;
  features: Series[];
  /** With the level that a random walk exceeds at one bar in twenty. */
  sadf: { values: Float64Array; criticalValue: number; window: number };
  /** On the opening stretch, or why it cannot be found there. */
  minimumD: MinimumD | string;
}

const SADF = { maxLength: 200 };
const MOST_BARS_FOR_D = 2000;

function minimumDOrReason(logPrices: Float64Array): MinimumD | string {
  try {
    return minimumD(logPrices);
  } catch (error) {
    if (isAfmlError(error)) return error.message;
    throw error;
  }
}

export async function featuresPicture(request: StageRequest, context: CallContext): Promise<FeaturesPicture> {
  const { setup, plan, bars, from, to } = await stageOf(request, context);
  if (to === from) throw new AfmlError('not-enough-data', 'There are no bars', { remedy: 'Make the bars smaller' });
  context.report({ stage: 'Testing stationarity' });
  const { cache } = sessionFor(request.plugin);
  const { start } = plan.terms.timeline;
  const tests = cache.get(['stationarity', setup.universe.key, from, start], () => {
    const logs = bars.close.map(Math.log);
    const opening = logs.filter((_, row) => bars.time[row] < start).subarray(-MOST_BARS_FOR_D);
    return { values: sadf(logs, SADF), minimumD: minimumDOrReason(opening) };
  });
  const criticalValue = cache.get(['sadf'], () => {
    const length = SADF.maxLength + 10;
    return sadfCriticalValues({ ...SADF, length }).pointwise['95%'][length - 1];
  });
  const { names, columns } = setup.series.features;
  return {
    prices: pricesOf(bars),
    features: names.map((name, column) => ({ name, values: columns[column].slice(from, to) })),
    sadf: { values: tests.values, criticalValue, window: SADF.maxLength },
    minimumD: tests.minimumD,
  };
}

export async function splitsPicture(request: StageRequest, context: CallContext): Promise<SplitRoles> {
  return splitRoles((await stageOf(request, context)).setup);
}

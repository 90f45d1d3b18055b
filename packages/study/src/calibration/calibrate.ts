import { AfmlError, deriveSeed, parseOptions, type RunOptions, runTasks } from '@afml/core';
import { mean, normalQuantile } from '@afml/core/stats';
import { z } from 'zod';
import { parseStudy, type StudyJson } from '../definition/parse.js';
import type { Study, StudyInput } from '../definition/schema.js';
import { componentsFor, openStudy, type SourceOptions } from '../open.js';
import { StageCache } from '../stage-cache.js';
import { planStudy } from '../trials/plan.js';
import {
  DEFAULT_SHAPE,
  EDGE_KINDS,
  type EdgeKind,
  type MarketRecipe,
  type MarketShape,
  NO_EDGE_KINDS,
  type NoEdgeKind,
  shapeOf,
} from './markets.js';
import { measureEdgeTask, type Rehearsal, rehearseTask } from './rehearse.js';

const settingsSchema = z.strictObject({
  markets: z.int().min(0).max(100_000).default(20),
  kinds: z.array(z.enum(NO_EDGE_KINDS)).default([...NO_EDGE_KINDS]),
  edges: z.array(z.number().min(1).max(30)).default([4, 8]),
  edgeMarkets: z.int().min(0).max(100_000).optional(),
  halfLife: z.number().min(1).default(5),
  bars: z.int().min(500).max(1_000_000).optional(),
});

export interface CalibrationOptions extends SourceOptions, RunOptions {
  /** Markets of each kind. Default 20. */
  markets?: number;
  /** The kinds of market with no edge. Default: all five. */
  kinds?: NoEdgeKind[];
  /** Sizes of planted edge, as the t-statistic after costs of the best default primary traded alone. Default 4 and 8. */
  edges?: number[];
  /** Markets for each kind and size of edge. Default: `markets`. */
  edgeMarkets?: number;
  /** In bars, of a planted edge. Default 5. */
  halfLife?: number;
  /** Bars in each market. Default: as many as the study's data has, or 5,000. */
  bars?: number;
}

/** How often the verdict was `edge`, with a 95% Wilson interval. */
export interface Rate {
  markets: number;
  edges: number;
  inconclusive: number;
  rate: number;
  low: number;
  high: number;
}

export interface Calibration {
  bars: number;
  /** Over all markets with no edge, and by kind. Null if none were asked for. */
  falseDiscovery: Rate | null;
  noEdge: ({ kind: NoEdgeKind } & Rate)[];
  /** `t` is the size of the edge as measured on these same markets. */
  power: ({ kind: EdgeKind; strength: number; t: number } & Rate)[];
}

export function rateOf(rehearsals: readonly Rehearsal[]): Rate {
  const markets = rehearsals.length;
  const [edges, inconclusive] = ['edge', 'inconclusive'].map(
    (name) => rehearsals.filter(({ verdict }) => verdict === name).length,
  );
  const z2 = normalQuantile(0.975) ** 2;
  const centre = (edges + z2 / 2) / (markets + z2);
  const half = Math.sqrt(z2 * ((edges * (markets - edges)) / markets + z2 / 4)) / (markets + z2);
  return {
    markets,
    edges,
    inconclusive,
    rate: edges / markets,
    low: Math.max(0, centre - half),
    high: Math.min(1, centre + half),
  };
}

interface Setting {
  study: Study;
  shape: MarketShape;
}

const variesBars = ({ search }: Study): boolean =>
  [search?.grid ?? {}, ...(search?.candidates ?? [])].some((changes) =>
    Object.keys(changes).some((path) => path.split('.')[0] === 'bars'),
  );

async function settingOf(source: StudyInput | StudyJson, options: SourceOptions & RunOptions): Promise<Setting> {
  if (source.data === undefined && !options.market) {
    return { study: parseStudy(source, await componentsFor(source, options)), shape: DEFAULT_SHAPE };
  }
  const { study, market } = await openStudy(source, { ...options, onProgress: undefined });
  const plan = await planStudy(study, market, new StageCache());
  if (plan.terms.timeline.barCount < 500) {
    throw new AfmlError(
      'not-enough-data',
      `The data makes ${plan.terms.timeline.barCount} bars, too few to reach verdicts on markets like it`,
      { remedy: 'Supply 500 bars or more' },
    );
  }
  // Simulated markets have few trades in a bar, to be quick, so their bars are sized by count unless bars are searched.
  const keepsBars = variesBars(study);
  // The default fee follows the kind of market, which its imitations do not show.
  const costs = { ...study.costs, feeBps: plan.universes[0].instruments[0].costs.costs.feeBps };
  return {
    study: { ...study, costs, data: undefined, plugins: [], bars: keepsBars ? plan.study.bars : undefined },
    shape: shapeOf(plan, keepsBars),
  };
}

/** The mean t-statistic of the primary that does best on average, not of each market's luckiest. */
async function edgeSize(shared: Setting, inputs: MarketRecipe[], run: RunOptions): Promise<number> {
  const measured = await runTasks(measureEdgeTask, { shared, inputs }, run);
  return Math.max(...measured[0].map((_, primary) => mean(measured.map((each) => each[primary]))));
}

const STRONGEST = { trend: 2, reversion: 0.57 };
const PILOT_MARKETS = 10;
const PILOT_STEPS = 7;
const CLOSE_ENOUGH = 0.2;

/** Finds the strength that gives a t-statistic, by bisection on markets that are not used again. */
async function strengthFor(
  setting: Setting,
  kind: EdgeKind,
  halfLife: number,
  t: number,
  run: RunOptions,
): Promise<number> {
  let [low, high] = [0, STRONGEST[kind]];
  let strength = Math.min(high, (1.4 * t) / Math.sqrt(setting.shape.bars / halfLife));
  for (let step = 0; step < PILOT_STEPS; step++) {
    const pilots = Array.from({ length: PILOT_MARKETS }, (_, index) => ({
      kind,
      strength,
      halfLife,
      seed: deriveSeed(setting.study.seed, 'pilot', index),
    }));
    const size = await edgeSize(setting, pilots, run);
    if (Math.abs(size - t) < CLOSE_ENOUGH) break;
    [low, high] = size < t ? [strength, high] : [low, strength];
    const proportional = (strength * t) / size;
    strength =
      step === 0 && proportional > low && proportional < high ? proportional : (low + Math.min(high, 2 * strength)) / 2;
  }
  return strength;
}

/**
 * Reruns a whole study, its search and automatic settings included, on simulated markets shaped like its data, outside
 * the ledger. It counts how often the verdict is `edge` where there is none, and where one was planted.
 */
export async function calibrate(
  source: StudyInput | StudyJson = {},
  options: CalibrationOptions = {},
): Promise<Calibration> {
  const { market, folder, components, executor, signal, onProgress, onNote, ...given } = options;
  const {
    markets,
    kinds,
    edges,
    edgeMarkets = markets,
    halfLife,
    bars,
  } = parseOptions(settingsSchema, given, 'calibrate');
  const run = { executor, signal, onNote };
  const opened = await settingOf(source, { market, folder, components, ...run });
  const setting = { study: opened.study, shape: { ...opened.shape, bars: bars ?? opened.shape.bars } };

  const recipes = (count: number, recipe: Omit<MarketRecipe, 'seed'>): MarketRecipe[] =>
    Array.from({ length: count }, (_, index) => ({
      ...recipe,
      seed: deriveSeed(setting.study.seed, recipe.kind, index),
    }));
  const total = markets * kinds.length + edgeMarkets * edges.length * EDGE_KINDS.length;
  let done = 0;
  const rehearse = (inputs: MarketRecipe[]): Promise<Rehearsal[]> =>
    runTasks(
      rehearseTask,
      { shared: setting, inputs },
      { ...run, onProgress: () => onProgress?.({ done: ++done, total }) },
    );

  const idle = await rehearse(kinds.flatMap((kind) => recipes(markets, { kind })));
  const power: Calibration['power'] = [];
  for (const kind of edgeMarkets > 0 ? EDGE_KINDS : []) {
    for (const t of edges) {
      const strength = await strengthFor(setting, kind, halfLife, t, run);
      const inputs = recipes(edgeMarkets, { kind, strength, halfLife });
      power.push({ kind, strength, t: await edgeSize(setting, inputs, run), ...rateOf(await rehearse(inputs)) });
    }
  }
  return {
    bars: setting.shape.bars,
    falseDiscovery: idle.length > 0 ? rateOf(idle) : null,
    noEdge:
      markets > 0
        ? kinds.map((kind, index) => ({ kind, ...rateOf(idle.slice(index * markets, (index + 1) * markets)) }))
        : [],
    power,
  };
}

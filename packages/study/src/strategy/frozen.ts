import { type ClassifierModel, encodeContainer, pack, pluginsIn, type RunOptions } from '@afml/core';
import type { TimeRange } from '@afml/core/spans';
import type { ReadOptions } from '@afml/data';
import type { StrategySettings, Study } from '../definition/schema.js';
import { finalShare } from '../market/shares.js';
import type { StudyRun } from '../run.js';
import { ignoreTooShort } from '../too-short.js';
import { LEAST_TRAINING_ROWS } from '../trials/out-of-sample.js';
import type { Verdict } from '../verdict/verdict.js';

/** What can be read of a strategy without its plugins. */
export interface StrategyInfo {
  name: string | null;
  /** The trial that it is, and the study's verdict on it. */
  label: string;
  verdict: Verdict;
  /** What it was researched on. A strategy on ticks makes its own bars. */
  input: 'ticks' | 'bars';
  /** The first and last bar that its model has seen. */
  training: TimeRange;
  /** Each instrument's share of the capital. */
  shares: Record<string, number>;
  /** The names of the plugins that it needs. */
  plugins: string[];
  /** How the study read its files. */
  readOptions: ReadOptions;
}

export interface StrategyParts {
  clean: Study['clean'];
  settings: StrategySettings;
  /** Absent for a rule traded alone. */
  model?: ClassifierModel;
}

export interface FrozenStrategy {
  info: StrategyInfo;
  parts: unknown;
}

/** The best trial with its model fitted on every label, as the bytes of `strategy.afml`. Undefined with too few labels. */
export async function freezeStrategy(
  { result, plan, best }: StudyRun,
  run: RunOptions = {},
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const { settings, estimator, data, universe, terms } = best;
  const model =
    data && data.rows >= LEAST_TRAINING_ROWS ? await estimator?.fitAsync(data, run).catch(ignoreTooShort) : undefined;
  if ((estimator && !model) || universe.instruments.length === 0) return undefined;

  const { clean, data: source } = plan.study;
  const info: StrategyInfo = {
    name: result.name,
    label: plan.trials[result.bestTrial].label,
    verdict: result.verdict,
    input: result.data.kind,
    training: terms.timeline.range,
    shares: Object.fromEntries(universe.instruments.map(({ name }) => [name, finalShare(terms.shares, name)])),
    plugins: pluginsIn(settings),
    readOptions: {
      // The reader judged this from the whole file, which a live feed never shows it.
      ...(plan.market.notes.some(({ code }) => code === 'unsound-adjustment') && { adjusted: false }),
      ...(typeof source === 'object' && 'options' in source && source.options),
    },
  };
  return encodeContainer('strategy', {
    info,
    parts: pack({ clean, settings, model } satisfies StrategyParts),
  } satisfies FrozenStrategy);
}

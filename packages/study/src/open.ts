import { latencySchema } from '@afml/backtest';
import {
  AfmlError,
  type AnyComponentClass,
  fingerprint,
  isPlainObject,
  parseDuration,
  throwIfCancelled,
} from '@afml/core';
import { badPrintSchema } from '@afml/data';
import { platform } from '#platform';
import { parseStudy, type StudyJson } from './definition/parse.js';
import type { Study, StudyInput } from './definition/schema.js';
import { DEMONSTRATION, loadMarket, type Market, type MarketInput, toMarket } from './market/market.js';
import type { StagedRun } from './verdict/judge.js';

/** Where a study's data and components come from. */
export interface SourceOptions {
  /** Data in memory, in place of the study's `data`. */
  market?: MarketInput;
  /** Where the study's relative paths and plugins resolve from. Default: the working folder. */
  folder?: string;
  /** Classes that the study's specs may name, besides the built-in ones and those of its plugins. */
  components?: Iterable<AnyComponentClass>;
}

export async function componentsFor(
  source: StudyInput | StudyJson,
  { components = [], folder }: SourceOptions,
): Promise<AnyComponentClass[]> {
  const listed = Array.isArray(source?.plugins)
    ? (source.plugins as unknown[]).filter((name) => typeof name === 'string')
    : [];
  return [...components, ...(await platform.loadPlugins(listed, folder))];
}

/** Settings that only trades can honour must not seem to have been applied to ready-made bars. */
function refuseTradeSettings({ latency, clean }: Study): void {
  const refusal = (option: string, problem: string): AfmlError =>
    new AfmlError('bad-option', problem, { option, remedy: 'Remove it, or supply trades' });
  if (parseDuration(latency) > parseDuration(latencySchema.parse(undefined)))
    throw refusal('latency', 'Ready-made bars are filled at the next open, so a longer delay cannot be shown');
  if (clean && fingerprint(clean) !== fingerprint(badPrintSchema.parse({})))
    throw refusal('clean', 'The bad-print filter works on trades, so it cannot clean ready-made bars');
}

/** Parses a study, with its plugins, and reads its data. */
export async function openStudy(
  source: StudyInput | StudyJson,
  options: SourceOptions & StagedRun,
): Promise<{ study: Study; market: Market }> {
  const lacksData = isPlainObject(source) && source.data === undefined && !options.market;
  const study = parseStudy(
    lacksData ? { ...source, data: DEMONSTRATION } : source,
    await componentsFor(source, options),
  );
  options.onProgress?.({ stage: 'data', done: 0, total: 1 });
  const market = options.market
    ? toMarket(options.market)
    : await loadMarket(study.data as NonNullable<Study['data']>, options);
  throwIfCancelled(options.signal);
  if ('bars' in market) refuseTradeSettings(study);
  return { study, market };
}

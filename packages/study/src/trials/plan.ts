import { AfmlError, fingerprint, type Note, positionsWhere, readyComponents, takeTable } from '@afml/core';
import { resolveStudy } from '../definition/defaults.js';
import type { ResolvedStudy, Study } from '../definition/schema.js';
import { replacedByCandidates, type Trial, trialsOf } from '../definition/search.js';
import type { Market } from '../market/market.js';
import { sharesOf } from '../market/shares.js';
import { timelineOf } from '../market/timeline.js';
import { defaultBars, sourcesOf, type Universe, universeOf } from '../market/universe.js';
import type { StageCache } from '../stage-cache.js';
import { checkTradable, type Terms } from './setup.js';

export interface PlannedTrial extends Trial {
  /** Its place among the plan's universes. */
  universe: number;
  /** Identifies the data and every setting that its returns depend on. */
  key: string;
}

/** A study made concrete for one market, before any model is fitted. */
export interface Plan {
  study: ResolvedStudy;
  market: Market;
  terms: Terms;
  /** One for each way of making bars that the search tries. The first is the study's own. */
  universes: Universe[];
  trials: PlannedTrial[];
  notes: Note[];
}

const unusedNotes = (study: Study): Note[] =>
  replacedByCandidates(study)
    .filter((key) => study[key])
    .map((key) => ({
      code: 'overridden',
      message: `The study's "${key}" is not used, since each of search.candidates has its own. Edit those, or remove them.`,
    }));

/** Cleans the data, makes its bars, fixes the automatic settings on the opening stretch, and lists the trials. */
export async function planStudy(given: Study, market: Market, cache: StageCache, barCount?: number): Promise<Plan> {
  await readyComponents(given);
  const sources = sourcesOf(market, given, cache);
  const bars = given.bars ?? defaultBars(sources, barCount);
  const universe = universeOf(sources, bars, given.latency, cache);
  const timeline = timelineOf(universe, given.validation.opening);
  const { time } = universe.bars;
  const opening = takeTable(
    universe.bars,
    positionsWhere(time.length, (row) => time[row] < timeline.start),
  );
  const study = resolveStudy({ ...given, bars }, { bars: opening, barCount: timeline.barCount });

  const { validation, capital, seed, allocator, latency } = study;
  const terms = {
    validation,
    capital,
    seed,
    timeline,
    shares: sharesOf(universe, timeline, validation.nSplits, allocator),
  };
  const common = fingerprint([
    sources.key,
    latency,
    capital,
    seed,
    allocator,
    validation.nSplits,
    timeline.start,
    timeline.grid,
  ]);
  const universes = [universe];
  const places = new Map([[fingerprint(bars), 0]]);
  const trials = trialsOf(study).map((trial) => {
    checkTradable(trial.settings);
    const sampling = fingerprint(trial.settings.bars);
    if (!places.has(sampling))
      places.set(sampling, universes.push(universeOf(sources, trial.settings.bars, latency, cache)) - 1);
    return { ...trial, universe: places.get(sampling) as number, key: fingerprint([common, trial.settings]) };
  });
  if (timeline.barCount === 0 && universes.some(({ instruments }) => instruments.length > 0)) {
    throw new AfmlError('bad-option', 'The trials are compared on the clock of these bars, and the data makes none', {
      option: 'bars',
      remedy: 'Give them a size like those that the search tries',
    });
  }
  return { study, market, terms, universes, trials, notes: [...market.notes, ...sources.notes, ...unusedNotes(given)] };
}

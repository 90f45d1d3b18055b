import type { StudyJson } from './definition/parse.js';
import type { StudyInput } from './definition/schema.js';
import { openStudy, type SourceOptions } from './open.js';
import { StageCache } from './stage-cache.js';
import { type Plan, planStudy } from './trials/plan.js';
import { setUpTrial, type TrialSetup } from './trials/setup.js';

export interface StudyPreview {
  plan: Plan;
  /** The bars, series, events and labels of one of the plan's trials. */
  setUp(trial: number): TrialSetup;
}

/** A study up to the point where models are fitted. Nothing is traded, so the ledger counts no trial. */
export async function previewStudy(
  source: StudyInput | StudyJson,
  { cache = new StageCache(), ...options }: SourceOptions & { cache?: StageCache } = {},
): Promise<StudyPreview> {
  const { study, market } = await openStudy(source, options);
  const plan = await planStudy(study, market, cache);
  return {
    plan,
    setUp(trial) {
      const { universe, settings } = plan.trials[trial];
      return setUpTrial(plan.terms, plan.universes[universe], settings, cache);
    },
  };
}

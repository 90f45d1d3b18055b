import { AfmlError, type Bars, isWrittenSpec, type Json } from '@afml/core';
import { engines } from '../../engine/engines.js';
import { PLUGIN_FILE } from '../../engine/whole-study.js';
import { requestOf, update, useStore } from '../../state/store.js';
import type { PluginTrial } from '../../worker/plugin-trial.js';
import type { StageRequest } from '../../worker/stages.js';

const TIME_LIMIT_SECONDS = 30;

export interface CheckedPlugin extends PluginTrial {
  source: string;
  bars: Bars;
}

/** The study's market and bars, without the settings that could need the plugin or be at fault. */
function plainStudy(): StageRequest {
  const { market = { kind: 'sp500' } as const, study = {} } = requestOf(useStore.getState()) ?? {};
  const kept = Object.entries(study).filter(([key]) => key === 'bars' || key === 'clean');
  return { market, study: Object.fromEntries(kept), trial: 0, instrument: useStore.getState().instrument };
}

/** Runs the code in a worker of its own, which is ended afterwards whatever the code has left running. */
export async function checkPlugin(source: string): Promise<CheckedPlugin> {
  const { bars } = await engines.study.call('barsPicture', plainStudy());
  const tooSlow = new AfmlError('limit', `It was stopped after ${TIME_LIMIT_SECONDS} seconds`, {
    file: PLUGIN_FILE,
    remedy: 'Look for a loop that never ends',
  });
  const timer = setTimeout(() => engines.sandbox.terminate(tooSlow), 1000 * TIME_LIMIT_SECONDS);
  try {
    return { source, bars, ...(await engines.sandbox.call('tryPlugin', { source, bars })) };
  } finally {
    clearTimeout(timer);
    engines.sandbox.terminate();
  }
}

/** Offers the plugin's components in the study's forms, and makes its indicators features. */
export async function addToStudy({ source, indicators }: CheckedPlugin): Promise<void> {
  const { study } = useStore.getState();
  const features = (study.features ?? (await engines.study.call('outline', plainStudy())).resolved.features) as Json[];
  const added = indicators.filter(({ id }) => !features.some((feature) => isWrittenSpec(feature) && feature.id === id));
  update({
    plugin: source,
    study: { ...study, features: [...features, ...added.map(({ id, options }) => ({ id, options }))] },
  });
  location.hash = '#/study/features';
}

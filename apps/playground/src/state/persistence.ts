import { createStore, getMany, set } from 'idb-keyval';
import { settingsSchema } from './settings.js';
import { type Kept, update, useStore } from './store.js';

const KEPT: (keyof Kept)[] = [
  ...settingsSchema.keyof().options,
  ...(['theme', 'upload', 'panelUpload', 'pluginDraft', 'plugin', 'runsOnChange', 'finished', 'history'] as const),
];

const saved = createStore('afml-playground', 'state');

const warn = (): void => update({ notice: 'This browser would not store your work, so a reload will lose it.' });

/** Restores the last visit, then saves each part as it changes. IndexedDB holds dropped files as well as settings. */
export async function restoreAndKeep(): Promise<void> {
  const values = (await getMany(KEPT, saved).catch(warn)) ?? [];
  update(Object.fromEntries(KEPT.flatMap((key, place) => (values[place] === undefined ? [] : [[key, values[place]]]))));
  update(({ finished }) => ({ trial: finished?.result.bestTrial ?? 0 }));
  useStore.subscribe((state, before) => {
    for (const key of KEPT) if (state[key] !== before[key]) set(key, state[key], saved).catch(warn);
  });
}

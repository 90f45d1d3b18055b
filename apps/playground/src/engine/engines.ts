import { create } from 'zustand';
import { Engine } from './engine.js';
import type { Activity } from './protocol.js';

export type EngineName = 'study' | 'tools' | 'sandbox';

export const useActivities = create<Partial<Record<EngineName, Activity>>>(() => ({}));

const engineFor = (name: EngineName): Engine => new Engine((activity) => useActivities.setState({ [name]: activity }));

/** Apart, so that a long study never holds up the other views, and a plugin that hangs takes nothing with it. */
export const engines: Record<EngineName, Engine> = {
  study: engineFor('study'),
  tools: engineFor('tools'),
  sandbox: engineFor('sandbox'),
};

import type { AfmlError } from '@afml/core';
import type { StudyResult, Verdict } from '@afml/study';
import example from 'virtual:example';
import { create } from 'zustand';
import type { MarketSource, StudyRequest, Upload } from '../engine/protocol.js';
import { usesPlugin } from '../engine/whole-study.js';
import { STARTER_PLUGIN } from '../views/plugin/starter.js';
import { type Settings, settingsSchema } from './settings.js';

export interface FinishedRun {
  /** Identifies the request that it answers. */
  signature: string;
  result: StudyResult;
}

export interface RunRecord {
  signature: string;
  ledger: string;
  market: string;
  best: string;
  verdict: Verdict;
  trials: number;
  effectiveTrials: number;
  psr: number | null;
  dsr: number | null;
}

/** What lasts across reloads. */
export interface Kept extends Settings {
  theme?: 'light' | 'dark';
  upload?: Upload;
  panelUpload?: Upload;
  /** What the editor holds, and the checked copy of it that the study may use. */
  pluginDraft: string;
  plugin?: string;
  runsOnChange: boolean;
  finished?: FinishedRun;
  history: RunRecord[];
}

export interface State extends Kept {
  /** The trial and instrument that the pictures show. */
  trial: number;
  instrument?: string;
  /** Files that are being read, or could not be. The market changes only once they have been. */
  pendingUpload?: { upload: Upload; error?: AfmlError };
  isRunning: boolean;
  failed?: { signature: string; error: AfmlError };
  notice?: string;
  /** The settings that a link replaced, for undoing it. */
  replaced?: Settings;
}

function marketOf({ market, upload }: Pick<Kept, 'market' | 'upload'>): MarketSource | undefined {
  return market.kind === 'files' ? upload && { kind: 'files', ...upload } : market;
}

/** Undefined while the settings call for a file that this browser does not have. */
export function requestOf(state: Pick<Kept, 'market' | 'upload' | 'study' | 'plugin'>): StudyRequest | undefined {
  const market = marketOf(state);
  return market && { market, study: state.study, plugin: usesPlugin(state.study) ? state.plugin : undefined };
}

export const signatureOf = (request: StudyRequest | undefined): string => JSON.stringify(request ?? null);

const defaults = settingsSchema.parse({});

export const useStore = create<State>(() => ({
  ...defaults,
  pluginDraft: STARTER_PLUGIN,
  runsOnChange: false,
  finished: { signature: signatureOf(requestOf(defaults)), result: example.result },
  history: [],
  trial: example.result.bestTrial,
  isRunning: false,
}));

export const update = useStore.setState;

import type { ErrorRecord, Json } from '@afml/core';
import type { StudyJson } from '@afml/study';

export type Options = Record<string, Json>;

/** Files that the user dropped. `id` tells two drops apart, whatever their names. */
export interface Upload {
  id: string;
  files: File[];
  options: Options;
}

export type BuiltInMarket = { kind: 'synthetic'; options: Options } | { kind: 'sp500' };
export type MarketSource = BuiltInMarket | ({ kind: 'files' } & Upload);

/** A study without its `data`, the market that stands in for it, and the source of the user's plugin if it is in use. */
export interface StudyRequest {
  market: MarketSource;
  study: StudyJson;
  plugin?: string;
}

export interface Activity {
  stage: string;
  done?: number;
  total?: number;
}

export interface CallContext {
  signal: AbortSignal;
  report(activity: Activity): void;
}

export type EngineRequest = { id: number; method: string; input: unknown } | { id: number; cancel: true };
export type EngineReply = { id: number } & ({ activity: Activity } | { output: unknown } | { error: ErrorRecord });

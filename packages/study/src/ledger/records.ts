import type { Json } from '@afml/core';
import type { TimeRange } from '@afml/core/spans';

/** One configuration that was tried, or several that were tried elsewhere. */
export interface TrialRecord {
  source: 'study' | 'search' | 'declared';
  /** Identifies its spec, data and seed. */
  key: string;
  label: string;
  /** The name of its study. */
  study?: string;
  spec?: Json;
  dataHash?: string;
  /** The stretch of history that it looked at. */
  range: TimeRange;
  /** Out-of-sample returns and when each was known. A trial without them counts as independent of all others. */
  time?: Float64Array;
  returns?: Float64Array;
  hedgedReturns?: Float64Array;
  events?: number;
  /** How many trials it stands for. Default 1. */
  count?: number;
  version?: number;
}

export interface StoredTrial extends TrialRecord {
  id: string;
  recordedAt: number;
}

/** The effective number that a set of trials once reached. Any set that holds them all counts for at least as much. */
export interface HighWaterMark {
  trials: string[];
  effective: number;
}

/** Named, immutable files. Writing must be atomic, and writing a name again must be harmless. */
export interface LedgerStore {
  /** Where the files are, for messages. */
  readonly place: string;
  list(): Promise<string[]>;
  read(name: string): Promise<Uint8Array>;
  write(name: string, bytes: Uint8Array): Promise<void>;
}

/** A store that lasts as long as the process or page. */
export function memoryStore(): LedgerStore {
  const files = new Map<string, Uint8Array>();
  return {
    place: 'memory',
    list: async () => [...files.keys()],
    read: async (name) => files.get(name) as Uint8Array,
    write: async (name, bytes) => void files.set(name, bytes),
  };
}

import { AfmlError, type AnyComponentClass, type RunOptions } from '@afml/core';
import type { ReadOptions } from '@afml/data';
import { Ledger } from './ledger/ledger.js';
import type { MarketInput } from './market/market.js';

/** The folder that paths resolve from, and how to read. */
export interface Place extends Pick<RunOptions, 'executor' | 'signal'> {
  folder?: string;
}

/** What a study needs from its surroundings. Node has its own; this one is for browsers. */
export interface Platform {
  readMarket(files: string | string[], options: ReadOptions | undefined, place: Place): Promise<MarketInput>;
  /** The components of the listed plugins. */
  loadPlugins(plugins: readonly string[], folder?: string): Promise<AnyComponentClass[]>;
  defaultLedger(): Ledger;
}

const pageLedger = new Ledger();

export const platform: Platform = {
  readMarket(files) {
    throw new AfmlError('unavailable', 'A browser cannot open a path', {
      file: String(files),
      remedy: 'Read the file with parseMarket, and pass it as the market option',
    });
  },
  // A page imports its plugins itself, and passes their components.
  loadPlugins: async () => [],
  defaultLedger: () => pageLedger,
};

import { fingerprint } from '@afml/core';
import type { MarketSource } from './protocol.js';

/** Real markets share one ledger, which counts by overlap in time. Each synthetic market has one of its own. */
export const ledgerName = (market: MarketSource): string =>
  market.kind === 'synthetic' ? `synthetic-${fingerprint(market.options)}` : 'markets';

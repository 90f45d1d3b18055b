import { z } from 'zod';

/** What a trade adds to a bar: 1, its size, or its value. */
export type Measure = 'tick' | 'volume' | 'dollar';

export const UNITS: Record<Measure, string> = { tick: 'trades', volume: 'volume', dollar: 'traded value' };

/** Ten sizes of 0.1 add up to a little under 1. A sum this close to a threshold has reached it. */
export const REACHED = 1 - 1e-12;

/** Options that all built-in bars have. */
export const commonOptions = {
  roundLot: z.number().positive().default(10).describe('Trades whose size is a multiple of this count as round'),
};

export const roundLot = (options: { roundLot: number }): number => options.roundLot;

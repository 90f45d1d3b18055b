import { AfmlError, Frame, parseOptions } from '@afml/core';
import { z } from 'zod';
import { maxGapOption, withoutPadding } from '../panel/returns.js';
import type { AccountRules } from './account.js';
import { isWeeklyOrSlower, rebalanceRows, rebalanceSchema } from './calendar.js';
import { type History, type Market, marketOf } from './history.js';

/** An asset joins once it has returns for this share of the window, so that no newcomer shortens everyone's sample. */
const LEAST_COVERAGE = 0.9;

export const walkForwardSchema = z.strictObject({
  window: z
    .int()
    .min(3)
    .optional()
    .describe('Rows behind each estimate. Default: 252, or 60 for weekly and slower rows.'),
  rebalance: rebalanceSchema.optional().describe('When to trade. Default: monthly, or every 21 rows without times.'),
  costBps: z.number().min(0).max(1000).default(10).describe('Cost of each purchase and sale, in basis points.'),
  maxGap: maxGapOption,
  delistingReturn: z.number().min(-1).default(0).describe('Return on the last price when a held asset stops trading.'),
});

export type WalkForwardOptions = z.input<typeof walkForwardSchema>;

/** All that a walk-forward run needs but the allocator, so that rivals share it exactly. Plain data. */
export interface Plan extends Market, AccountRules {
  readonly window: number;
  /** The first row at which something can be bought. */
  readonly first: number;
  readonly rebalances: Uint8Array;
}

/** The window before `row`, and the assets in it that still trade and have enough history. */
export function windowBefore(
  { returns, isFromPrices, window }: Market & Pick<Plan, 'window'>,
  row: number,
): { past: Frame; listed: string[] } {
  const columns = returns.columns.map((column) => column.subarray(row - window, row));
  const given = new Frame(returns.names, columns, window);
  const past = isFromPrices ? withoutPadding(given) : given;
  const isListed = (column: Float64Array): boolean => {
    let present = 0;
    for (const value of column) if (!Number.isNaN(value)) present++;
    return present >= LEAST_COVERAGE * window && !Number.isNaN(column[window - 1]);
  };
  return { past, listed: past.names.filter((_, j) => isListed(past.columns[j])) };
}

function defaultWindow(time: Float64Array | undefined): number {
  return time && isWeeklyOrSlower(time) ? 60 : 252;
}

export function planWalk(history: History, options: WalkForwardOptions | undefined, owner: string): Plan {
  const { costBps, maxGap, delistingReturn, ...chosen } = parseOptions(walkForwardSchema, options, owner);
  const market = marketOf(history, maxGap);
  const { time, returns } = market;
  const { window = defaultWindow(time), rebalance = time ? 'monthly' : { rows: 21 } } = chosen;

  let first = window;
  while (first < returns.rows && windowBefore({ ...market, window }, first).listed.length === 0) first++;
  if (first + 2 > returns.rows) {
    throw new AfmlError(
      'not-enough-data',
      `${returns.rows} rows of returns leave none to test on after a window of ${window}`,
      {
        option: 'window',
        remedy: 'Use a shorter window or a longer history',
      },
    );
  }
  const rebalances = rebalanceRows(rebalance, first, returns.rows, time);
  return { ...market, window, first, rebalances, costRate: costBps / 10_000, maxGap, delistingReturn };
}

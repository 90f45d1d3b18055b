import { AfmlError, type Allocator, isAfmlError, type Note } from '@afml/core';
import { mean } from '@afml/core/stats';
import { concentration } from '../risk/concentration.js';
import { riskContributions } from '../risk/contributions.js';
import { idleSeries } from '../series/weigh.js';
import { Account } from './account.js';
import { lastMoment } from './calendar.js';
import type { History } from './history.js';
import { type Plan, planWalk, type WalkForwardOptions, windowBefore } from './plan.js';
import { summarise, type Track, type WalkForwardSummary } from './summary.js';

export interface Rebalancing {
  /** Position in the result's `time`, `returns` and `equity`. */
  readonly row: number;
  /** Targets in the order of `names`. */
  readonly weights: Float64Array;
  /** Expected shares of the variance at those targets. */
  readonly riskContributions: Float64Array;
  /** Bought plus sold in this row, as a share of equity. */
  readonly turnover: number;
}

/** Out-of-sample results, net of costs, from the row of the first purchase on. Equity starts from 1. */
export interface WalkForwardResult extends Track {
  readonly names: readonly string[];
  readonly rebalances: Rebalancing[];
  readonly summary: WalkForwardSummary;
  readonly notes: Note[];
}

/**
 * Holds an allocator's portfolio through history. Each rebalance estimates on the rows before it and trades at its own
 * close; in between, weights drift. An asset joins when it has the history, an order waits out a gap in prices, and a
 * position whose prices stop turns into cash. No step looks ahead.
 */
export function walkForwardAllocation(
  allocator: Allocator,
  history: History,
  options?: WalkForwardOptions,
): WalkForwardResult {
  return walk(planWalk(history, options, 'walkForwardAllocation'), allocator);
}

export function walk(plan: Plan, allocator: Allocator): WalkForwardResult {
  const { moves, first } = plan;
  const account = new Account(moves.names.length, plan);
  const equity = new Float64Array(moves.rows - first);
  const rebalances: Rebalancing[] = [];
  const skipped: AfmlError[] = [];
  const notes: Note[] = [];

  for (let row = first; row < moves.rows; row++) {
    account.mark(moves.columns, row);
    if (account.equity <= 0) {
      notes.push({ code: 'ruin', message: `The portfolio lost everything ${placeOf(plan, row)}.` });
      break;
    }
    const target = plan.rebalances[row] ? targetAt(plan, allocator, row, skipped) : undefined;
    if (target) account.order(target.weights);
    const before = account.traded.turnover;
    account.fill();
    if (target) rebalances.push({ row: row - first, ...target, turnover: account.traded.turnover - before });
    equity[row - first] = account.equity;
  }

  if (rebalances.length === 0) throw skipped[0];
  if (skipped.length > 0) {
    const message = `${skipped.length} rebalances kept the old holdings. The first: ${skipped[0].message}`;
    notes.push({ code: 'skipped-rebalances', message, count: skipped.length });
  }
  if (account.delistings > 0) {
    const message = `${account.delistings} positions were closed at ${1 + plan.delistingReturn} times their last price when prices stopped.`;
    notes.push({ code: 'delisted', message, count: account.delistings });
  }
  const returns = equity.map((value, row) => (equity[row - 1] === 0 ? 0 : value / (equity[row - 1] ?? 1) - 1));
  const track = { time: plan.time?.slice(first), returns, equity };
  const effectiveAssets = mean(rebalances.map(({ weights }) => concentration(weights).effectiveAssets));
  return {
    names: moves.names,
    ...track,
    rebalances,
    summary: summarise(track, account.traded, effectiveAssets),
    notes,
  };
}

function placeOf({ time }: Plan, row: number): string {
  return time ? `on ${new Date(lastMoment(time[row])).toISOString().slice(0, 10)}` : `in row ${row}`;
}

/** The allocator's choice at a row. If the window cannot support one, the reason goes to `skipped`. */
function targetAt(
  plan: Plan,
  allocator: Allocator,
  row: number,
  skipped: AfmlError[],
): Pick<Rebalancing, 'weights' | 'riskContributions'> | undefined {
  const { past, listed } = windowBefore(plan, row);
  try {
    const idle = idleSeries(past.select(listed));
    const active = new Set(listed.filter((name) => !idle.includes(name)));
    const { names, weightVector, covariance } = allocator.fit(past, {
      exclude: past.names.filter((name) => !active.has(name)),
    });
    const position = new Map(names.map((name, k) => [name, k]));
    const spread = (values: Float64Array): Float64Array =>
      Float64Array.from(past.names, (name) => values[position.get(name) ?? -1] ?? 0);
    return { weights: spread(weightVector), riskContributions: spread(riskContributions(weightVector, covariance)) };
  } catch (error) {
    if (!isAfmlError(error)) throw error;
    const dated = new AfmlError(error.code, `Rebalancing ${placeOf(plan, row)}: ${error.problem}`, {
      ...error.details,
      cause: error,
    });
    if (error.code !== 'not-enough-data') throw dated;
    skipped.push(dated);
    return undefined;
  }
}

import { AfmlError, type Bars, durationSchema, type Note, parseDuration, parseOptions } from '@afml/core';
import { z } from 'zod';
import { type ContractHistory, contractHistories, type FuturesContract } from './futures-contracts.js';

const rollSchema = z.strictObject({
  method: z
    .enum(['ratio', 'gap', 'none'])
    .default('ratio')
    .describe(
      'Remove each roll gap by scaling (keeps returns), by subtracting it (keeps price changes), or not at all',
    ),
  anchor: z
    .enum(['start', 'end'])
    .default('start')
    .describe("Which end of the series keeps its traded prices. With 'end', every later roll rewrites the past"),
  rollBefore: durationSchema.default('7d').describe('How long before its expiry a contract is rolled'),
});

export type RollOptions = z.input<typeof rollSchema>;

export interface Roll {
  /** The bar at whose close the old contract is sold and the new one bought. */
  position: number;
  time: number;
  from: string;
  to: string;
  /** The new contract's close minus the old one's. */
  gap: number;
}

/** Adjusted bars of the contract that is held, with what is needed to trade them. */
export interface RolledFutures extends Bars {
  /** The traded close, for position sizes and costs. */
  rawClose: Float64Array;
  /** Simple return of the contract held over the bar, whatever the adjustment. NaN on the first bar. */
  return: Float64Array;
  /** The value of 1 invested: always positive, even where a gap-adjusted close is not. */
  index: Float64Array;
  /** Indexes `contracts`. */
  contract: Int32Array;
  contracts: string[];
  rolls: Roll[];
}

/** Rows `from` to `to` of one contract, and its close at the moment it was bought. */
interface Holding {
  history: ContractHistory;
  from: number;
  to: number;
  entry: number;
}

/**
 * Joins overlapping futures contracts into one series (§2.4.3). Each is rolled at the first close that it
 * shares with the next from `rollBefore` ahead of its expiry. A close of zero or NaN is a missing row.
 *
 * The book measures the gap from the old close to the new contract's next open, which also removes a night's real
 * move. Here both closes are from the same bar. The book anchors the series at its end; the default here is the
 * start, so that no price depends on a later roll.
 */
export function rollFutures(contracts: readonly FuturesContract[], options: RollOptions = {}): RolledFutures {
  const { method, anchor, rollBefore } = parseOptions(rollSchema, options, 'rollFutures');
  const histories = contractHistories(contracts);
  const holdings = planHoldings(histories, parseDuration(rollBefore));
  const rolled = splice(holdings);
  const missing = histories.reduce((count, history) => count + history.missing, 0);
  const notes: Note[] = [];
  if (missing > 0) {
    notes.push({
      code: 'missing-settles',
      message: `Skipped ${missing} rows with a zero or no close.`,
      count: missing,
    });
  }
  if (method !== 'none') adjust(rolled, method, anchor);
  return { ...rolled, notes };
}

function planHoldings(histories: ContractHistory[], lead: number): Holding[] {
  const dataEnd = histories.reduce((end, { time }) => Math.max(end, time[time.length - 1]), -Infinity);
  const holdings: Holding[] = [];
  let from = 0;
  let entry = NaN;
  for (const [k, history] of histories.entries()) {
    const next = histories.at(k + 1);
    const roll = next && rollRows(history, next, Math.max(0, from - 1), history.expiry - lead, dataEnd);
    holdings.push({ history, from, to: roll ? roll.old + 1 : history.time.length, entry });
    if (!roll) break;
    from = roll.next + 1;
    entry = next.close[roll.next];
  }
  return holdings;
}

/** Where both contracts stand at the roll, or nothing if the data ends before a roll is needed. */
function rollRows(
  old: ContractHistory,
  next: ContractHistory,
  from: number,
  due: number,
  dataEnd: number,
): { old: number; next: number } | undefined {
  let shared: { old: number; next: number } | undefined;
  for (let i = from, j = 0; i < old.time.length; i++) {
    while (next.time[j] < old.time[i]) j++;
    if (next.time[j] !== old.time[i]) continue;
    shared = { old: i, next: j };
    if (old.time[i] >= due) return shared;
  }
  if (old.time[old.time.length - 1] === dataEnd) return undefined;
  if (shared) return shared;
  throw new AfmlError('bad-input', `Contracts ${old.name} and ${next.name} have no close in common to roll at.`, {
    remedy: 'Give overlapping histories, with the same time stamps, and leave out no contract between the two.',
  });
}

function splice(holdings: Holding[]): RolledFutures {
  const rows = holdings.reduce((count, { from, to }) => count + to - from, 0);
  const column = (name: 'time' | 'close' | 'open' | 'high' | 'low' | 'volume'): Float64Array => {
    const values = new Float64Array(rows);
    let row = 0;
    for (const { history, from, to } of holdings) {
      values.set(history[name]?.subarray(from, to) ?? [], row);
      row += to - from;
    }
    return values;
  };
  const rolled: RolledFutures = {
    time: column('time'),
    close: column('close'),
    rawClose: column('close'),
    return: new Float64Array(rows),
    index: new Float64Array(rows),
    contract: new Int32Array(rows),
    contracts: holdings.map(({ history }) => history.name),
    rolls: [],
  };
  for (const name of ['open', 'high', 'low', 'volume'] as const) {
    if (holdings.every(({ history }) => history[name])) rolled[name] = column(name);
  }

  let row = 0;
  for (const [k, { history, from, to, entry }] of holdings.entries()) {
    if (k > 0) {
      const gap = entry - holdings[k - 1].history.close[holdings[k - 1].to - 1];
      const [position, time] = [row - 1, rolled.time[row - 1]];
      rolled.rolls.push({ position, time, from: rolled.contracts[k - 1], to: history.name, gap });
    }
    for (let i = from; i < to; i++, row++) {
      const previous = i === from ? entry : history.close[i - 1];
      if (previous < 0 || history.close[i] < 0) throw negativeClose(history, i);
      rolled.contract[row] = k;
      rolled.return[row] = history.close[i] / previous - 1;
      rolled.index[row] = row > 0 ? rolled.index[row - 1] * (1 + rolled.return[row]) : 1;
    }
  }
  return rolled;
}

function negativeClose(history: ContractHistory, row: number): AfmlError {
  const when = new Date(history.time[row]).toISOString();
  return new AfmlError('bad-input', `Contract ${history.name} has a negative close at ${when}, so it has no return.`, {
    remedy: 'Roll out of it earlier with rollBefore, or value the position in money with etfTrick.',
  });
}

/** The level of the series is carried from bar to bar, then each bar's other prices move with its close. */
function adjust(rolled: RolledFutures, method: 'ratio' | 'gap', anchor: 'start' | 'end'): void {
  const { rawClose, contract, rolls } = rolled;
  const shifts = [0];
  for (const { gap } of rolls) shifts.push(shifts[shifts.length - 1] - gap);
  const last = rawClose.length - 1;
  const level = anchor === 'start' ? rawClose[0] : rawClose[last] / rolled.index[last];
  const base = anchor === 'start' ? 0 : shifts[contract[last]];
  for (const prices of [rolled.open, rolled.high, rolled.low, rolled.close]) {
    prices?.forEach((price, row) => {
      prices[row] =
        method === 'gap' ? price + shifts[contract[row]] - base : level * rolled.index[row] * (price / rawClose[row]);
    });
  }
}

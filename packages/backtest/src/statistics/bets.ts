import type { Numbers } from '@afml/core';
import { checkFinite, checkLengths, warmUp } from '../series.js';

/** A run of periods held on one side. */
export interface Bet {
  /** The first period held. */
  readonly start: number;
  /** The first period no longer held: the number of periods, if the bet is still open. */
  readonly end: number;
  readonly side: number;
  /** On the whole equity, compounded, net of the costs of getting in and out. */
  readonly return: number;
  readonly open: boolean;
}

export interface BetInput {
  /** Net returns, each including the cost of the trade at the start of its period. */
  readonly returns: Numbers;
  /** The position held through each period. */
  readonly position: Numbers;
  /** Lets the cost of a reversal be shared between the bet that it ends and the bet that it starts. */
  readonly grossReturns?: Numbers;
}

/** Splits a backtest into bets (§14.3): one ends when the position goes flat or changes side, not when it is resized. */
export function findBets({ returns, position, grossReturns = returns }: BetInput): Bet[] {
  const from = Math.max(warmUp(returns), warmUp(position));
  checkLengths(returns.length, { position, grossReturns });
  for (const [name, values] of Object.entries({ returns, position, grossReturns })) checkFinite(values, name, from);

  const bets: Bet[] = [];
  let start = from;
  let growth = 1;
  let before = 0;
  const close = (end: number): void => {
    bets.push({ start, end, side: Math.sign(before), return: growth - 1, open: end === returns.length });
  };
  for (let i = from; i < returns.length; i++) {
    const held = position[i];
    let earned = returns[i];
    if (Math.sign(held) !== Math.sign(before)) {
      if (before !== 0) {
        const exit = held === 0 ? earned : ((earned - grossReturns[i]) * before) / (before - held);
        growth *= 1 + exit;
        earned -= exit;
        close(i);
      }
      start = i;
      growth = 1;
    }
    growth *= 1 + earned;
    before = held;
  }
  if (before !== 0) close(returns.length);
  return bets;
}

/**
 * The mean time from buying a unit to selling it (§14.3), weighted by size, with each sale matched to the average entry
 * time of what is held. It is in periods, or in the units of `clock` (the time at which each position is taken).
 * NaN if nothing is ever sold.
 */
export function averageHoldingPeriod(position: Numbers, clock?: Numbers): number {
  const from = warmUp(position);
  checkFinite(position, 'position', from);
  checkLengths(position.length, { clock });
  if (clock) checkFinite(clock, 'clock', from);
  let entry = 0;
  let before = 0;
  let sold = 0;
  let sizeTimesDuration = 0;
  for (let i = from; i < position.length; i++) {
    const now = clock ? clock[i] : i;
    const held = position[i];
    const kept = held * before > 0 ? Math.min(Math.abs(held), Math.abs(before)) : 0;
    sold += Math.abs(before) - kept;
    sizeTimesDuration += (Math.abs(before) - kept) * (now - entry);
    if (held !== 0) entry = now + ((entry - now) * kept) / Math.abs(held);
    before = held;
  }
  return sizeTimesDuration / sold;
}

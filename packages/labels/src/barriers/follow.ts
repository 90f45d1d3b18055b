import { type Bars, Exit, type LabelerInput, lowerBound, type Ticks } from '@afml/core';
import { checkPrices } from '../prices.js';
import { deadlines, type ResolvedHorizon } from './horizon.js';
import { PricePath } from './price-path.js';
import { type Band, closePrices, highLowPrices, type PendingTicks, tickPrices, type TouchPrices } from './touch.js';

/** A price this close to a barrier, as a share of the entry price, touches it. */
const TOUCH_TOLERANCE = 1e-12;

/** A volatility decays towards 0 on a flat stretch, and a price that has not moved must still touch nothing. */
const barrierReturn = (multiple: number | null, target: number): number =>
  multiple ? Math.max(multiple * target, 2 * TOUCH_TOLERANCE) : Infinity;

export interface BarrierRules {
  /** Multiples of the target. 0 and null switch a barrier off. */
  profitTake: number | null;
  stopLoss: number | null;
  horizon: ResolvedHorizon;
  touch: 'close' | 'highLow' | 'ticks';
}

/** All that must be remembered of a bet until it ends. */
export interface OpenBets {
  /** Positions in the stream. */
  start: Int32Array;
  side: Float64Array;
  entry: Float64Array;
  profitPrice: Float64Array;
  stopPrice: Float64Array;
  deadline: Float64Array;
}

export interface Followed {
  /** Positions in the chunk, or −1 while the bet is open. */
  end: Int32Array;
  return: Float64Array;
  exit: Uint8Array;
  /** 1 where the horizon lies beyond the chunk, whether or not a barrier was touched. */
  unexpired: Uint8Array;
}

export function openBets(
  { bars, bets, offset }: LabelerInput,
  { profitTake, stopLoss, horizon }: BarrierRules,
): OpenBets {
  const { close } = bars;
  const { target, side = new Float64Array(target.length).fill(1) } = bets;
  const start = new Int32Array(target.length);
  const entry = new Float64Array(target.length);
  const profitPrice = new Float64Array(target.length);
  const stopPrice = new Float64Array(target.length);
  for (let bet = 0; bet < start.length; bet++) {
    start[bet] = offset + bets.start[bet];
    entry[bet] = close[bets.start[bet]];
    profitPrice[bet] = entry[bet] * (1 + side[bet] * barrierReturn(profitTake, target[bet]));
    stopPrice[bet] = entry[bet] * (1 - side[bet] * barrierReturn(stopLoss, target[bet]));
  }
  return { start, side, entry, profitPrice, stopPrice, deadline: deadlines(horizon, bets.start, bars.time, offset) };
}

function touchPrices(
  { bars, ticks, offset }: LabelerInput,
  touch: BarrierRules['touch'],
  pending: PendingTicks,
): TouchPrices {
  // The path checks the closes as it reads them.
  if (touch === 'close') return closePrices(bars);
  checkPrices(bars.close, offset);
  if (touch === 'highLow') return highLowPrices(bars as Required<Bars>, offset);
  return tickPrices(bars, ticks as Ticks, pending, offset);
}

/**
 * Follows bets through one chunk of bars, to the first barrier that each touches. This is the only place that decides
 * a touch, and it gives the reason with it. A touch on the horizon's own bar comes before the expiry.
 */
export function followBets(bets: OpenBets, input: LabelerInput, rules: BarrierRules, pending: PendingTicks): Followed {
  const { offset } = input;
  const { time, close } = input.bars;
  const { start, side, entry, profitPrice, stopPrice, deadline } = bets;
  const prices = touchPrices(input, rules.touch, pending);
  const path = new PricePath(prices.high, prices.low, (from, to) =>
    checkPrices(close.subarray(from, to), offset + from),
  );
  const countsBars = rules.horizon === null || 'bars' in rules.horizon;
  const rows = close.length;

  const end = new Int32Array(start.length);
  const returns = new Float64Array(start.length);
  const exit = new Uint8Array(start.length);
  const unexpired = new Uint8Array(start.length);
  const band: Band = { lower: NaN, upper: NaN, slack: NaN, long: true };
  for (let bet = 0; bet < start.length; bet++) {
    const from = Math.max(0, start[bet] + 1 - offset);
    const due = countsBars ? deadline[bet] - offset : lowerBound(time, deadline[bet]);
    const expiry = Math.min(rows, Math.max(from, due)) | 0;
    const to = Math.min(rows, expiry + 1);
    band.long = side[bet] > 0;
    band.lower = band.long ? stopPrice[bet] : profitPrice[bet];
    band.upper = band.long ? profitPrice[bet] : stopPrice[bet];
    band.slack = TOUCH_TOLERANCE * entry[bet];

    const touch = path.firstTouch(from, to, band.lower + band.slack, band.upper - band.slack);
    if (expiry === rows) unexpired[bet] = 1;
    let price: number;
    if (touch < to) {
      price = prices.fill(touch, band);
      const stopped = band.long ? price <= band.lower + band.slack : price >= band.upper - band.slack;
      end[bet] = touch;
      exit[bet] = stopped ? Exit.stop : Exit.profit;
    } else if (expiry < rows) {
      price = close[expiry];
      end[bet] = expiry;
      exit[bet] = Exit.time;
    } else {
      end[bet] = -1;
      continue;
    }
    returns[bet] = band.long ? price / entry[bet] - 1 : 1 - price / entry[bet];
  }
  path.cover(rows);
  return { end, return: returns, exit, unexpired };
}

export const noPendingTicks = (): PendingTicks => ({
  time: new Float64Array(0),
  price: new Float64Array(0),
  lastClose: NaN,
});

/**
 * Follows bets through all of the data. One whose horizon runs past the end gets no label even if it touched early:
 * keeping those would fill the end of the sample with the fastest moves only.
 */
export function resolveBets(input: LabelerInput, rules: BarrierRules): Omit<Followed, 'unexpired'> {
  const { end, return: returns, exit, unexpired } = followBets(openBets(input, rules), input, rules, noPendingTicks());
  const first = rules.horizon === null ? -1 : unexpired.indexOf(1);
  if (first >= 0) for (let bet = first; bet < end.length; bet++) if (unexpired[bet]) end[bet] = -1;
  return { end, return: returns, exit };
}

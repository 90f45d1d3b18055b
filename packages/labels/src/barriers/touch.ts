import { AfmlError, type Bars, concatRows, type Ticks } from '@afml/core';
import { checkPrices, checkRange } from '../prices.js';

/** A bet's barriers. A price within `slack` of one touches it. */
export interface Band {
  lower: number;
  upper: number;
  slack: number;
  long: boolean;
}

/** The prices that barriers are tested on. */
export interface TouchPrices {
  high: Float64Array;
  low: Float64Array;
  /** The exit price, for a bar whose high or low is known to touch the band. */
  fill(bar: number, band: Band): number;
}

/** The ticks of the unfinished bar, and the close before them. */
export interface PendingTicks {
  time: Float64Array;
  price: Float64Array;
  lastClose: number;
}

const touches = (price: number, { lower, upper, slack }: Band): boolean =>
  price <= lower + slack || price >= upper - slack;

export function closePrices({ close }: Bars): TouchPrices {
  return { high: close, low: close, fill: (bar) => close[bar] };
}

/** A bar does not tell which of its high and low came first, so the stop is assumed to have. */
export function highLowPrices(
  bars: Required<Pick<Bars, 'open' | 'high' | 'low' | 'close'>>,
  offset: number,
): TouchPrices {
  const { open, close } = bars;
  checkPrices(open, offset, 'open');
  const high = new Float64Array(close.length);
  const low = new Float64Array(close.length);
  for (let bar = 0; bar < close.length; bar++) {
    checkRange(bars.high[bar], bars.low[bar], offset + bar);
    // Some vendors' opens and closes lie outside the bar's range.
    high[bar] = Math.max(bars.high[bar], open[bar], close[bar]);
    low[bar] = Math.min(bars.low[bar], open[bar], close[bar]);
  }
  const fill = (bar: number, band: Band): number => {
    if (touches(open[bar], band)) return open[bar];
    if (band.long) return low[bar] <= band.lower + band.slack ? band.lower : band.upper;
    return high[bar] >= band.upper - band.slack ? band.upper : band.lower;
  };
  return { high, low, fill };
}

/**
 * One past the last tick of a bar whose first tick is `first`. Times alone cannot place the ticks that tie with a
 * bar's close, so the bar's tick count decides whenever it fits these ticks.
 */
function endOfBar(bars: Bars, bar: number, { time, price }: PendingTicks, first: number): number {
  const closedAt = bars.time[bar];
  if (bars.ticks) {
    const end = first + bars.ticks[bar];
    const endsOnClose = end === first || (price[end - 1] === bars.close[bar] && time[end - 1] <= closedAt);
    if (endsOnClose && (end === time.length || time[end] >= closedAt)) return end;
  }
  let end = first;
  while (end < time.length && time[end] <= closedAt) end++;
  return end;
}

function appendTicks(pending: PendingTicks, ticks: Ticks): PendingTicks {
  checkPrices(ticks.price, 0, 'tick price');
  if (pending.time.length === 0) return { ...pending, time: ticks.time, price: ticks.price };
  return { ...pending, time: concatRows([pending.time, ticks.time]), price: concatRows([pending.price, ticks.price]) };
}

/** Gives each bar its ticks, and leaves those of the unfinished bar in `pending`. A bet exits at the tick that touches. */
export function tickPrices(bars: Bars, ticks: Ticks, pending: PendingTicks, offset: number): TouchPrices {
  const { close } = bars;
  const trades = appendTicks(pending, ticks);
  const { price } = trades;
  const firstTick = new Int32Array(close.length + 1);
  const high = close.slice();
  const low = close.slice();
  for (let bar = 0; bar < close.length; bar++) {
    const end = endOfBar(bars, bar, trades, firstTick[bar]);
    if (end === firstTick[bar] && offset + bar > 0 && close[bar] !== pending.lastClose) {
      throw new AfmlError('bad-input', `The price moved in bar ${offset + bar}, but no tick falls in that bar.`, {
        remedy: 'Pass the ticks that the bars were built from.',
        option: 'ticks',
      });
    }
    for (let tick = firstTick[bar]; tick < end; tick++) {
      if (price[tick] > high[bar]) high[bar] = price[tick];
      if (price[tick] < low[bar]) low[bar] = price[tick];
    }
    firstTick[bar + 1] = end;
    pending.lastClose = close[bar];
  }
  pending.time = trades.time.slice(firstTick[close.length]);
  pending.price = price.slice(firstTick[close.length]);

  const fill = (bar: number, band: Band): number => {
    for (let tick = firstTick[bar]; tick < firstTick[bar + 1]; tick++) {
      if (touches(price[tick], band)) return price[tick];
    }
    return close[bar];
  };
  return { high, low, fill };
}

import { AfmlError, frame, type Frame, type FrameLike, isFrame, type Numbers, type Panel, toFloat64 } from '@afml/core';
import { bridgeGaps, priceMoves } from '../panel/returns.js';

/** A panel of prices, or simple returns with or without the time at which each row ends. */
export type History = Panel | Frame | { time?: Numbers; returns: FrameLike };

export interface Market {
  readonly time?: Float64Array;
  /** What holding an asset earned; NaN where it had no price. */
  readonly moves: Frame;
  /** What allocators estimate on. */
  readonly returns: Frame;
  /** A price that stands still has stopped trading, whereas a strategy's zeros are returns like any other. */
  readonly isFromPrices: boolean;
}

export function marketOf(history: History, maxGap: number): Market {
  if (isFrame(history)) return marketOf({ returns: history }, maxGap);
  if ('prices' in history) {
    const moves = priceMoves(history);
    const time = checkedTime(history.time, moves.rows + 1).subarray(1);
    return { time, moves, returns: bridgeGaps(moves, maxGap), isFromPrices: true };
  }
  if (!('returns' in history)) {
    throw new AfmlError('bad-input', 'Expected prices or returns', {
      remedy: 'Pass { time, prices }, { time, returns }, or a Frame of returns',
    });
  }
  const returns = frame(history.returns);
  returns.columns.forEach((column, asset) => {
    const row = column.findIndex((value) => value < -1 || value === Infinity);
    if (row < 0) return;
    throw new AfmlError('bad-input', `The return in row ${row} is ${column[row]}, which cannot be compounded`, {
      column: returns.names[asset],
      remedy: 'Pass simple returns as fractions, not percentages or amounts of money',
    });
  });
  const time = history.time && checkedTime(history.time, returns.rows);
  return { time, moves: returns, returns: bridgeGaps(returns, maxGap), isFromPrices: false };
}

function checkedTime(given: Numbers, rows: number): Float64Array {
  const time = toFloat64(given);
  if (time.length !== rows) {
    throw new AfmlError('bad-input', `There are ${time.length} times for ${rows} rows`, {
      remedy: 'Give one for each row',
    });
  }
  const row = time.findIndex((value, i) => !Number.isFinite(value) || value < time[i - 1]);
  if (row < 0) return time;
  throw new AfmlError('bad-input', `The time in row ${row} is missing or goes backwards`, {
    remedy: 'Sort the rows oldest first, with times in epoch milliseconds',
  });
}

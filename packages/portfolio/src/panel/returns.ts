import { AfmlError, frame, Frame, type Panel, parseOptions } from '@afml/core';
import { z } from 'zod';

export const maxGapOption = z
  .int()
  .min(0)
  .default(5)
  .describe('Rows that an asset may go without a price and still count as listed.');

/** A price that is repeated for longer than any month lasts is a vendor's padding, not a calm market. */
const MOST_REPEATS = 30;

const schema = z.strictObject({ maxGap: maxGapOption });

/** Each asset's return since its previous price, however long ago; NaN where it has no price. One row shorter. */
export function priceMoves(panel: Panel): Frame {
  if (panel?.prices === undefined) {
    throw new AfmlError('bad-input', 'Expected a panel of prices', {
      remedy: 'Pass { time, prices }, as "await readPanel(file)" gives',
    });
  }
  const { names, columns, rows } = frame(panel.prices);
  const moves = columns.map((prices, asset) => {
    let last = NaN;
    const sinceLast = prices.map((price, row) => {
      if (Number.isNaN(price)) return NaN;
      if (!(price > 0 && price < Infinity)) {
        throw new AfmlError('bad-input', `The price in row ${row} is ${price}, which has no return`, {
          column: names[asset],
          remedy: 'Give positive prices, not returns, and leave missing ones blank',
        });
      }
      const move = price / last - 1;
      last = price;
      return move;
    });
    return sinceLast.subarray(1);
  });
  return new Frame(names, moves, Math.max(rows - 1, 0));
}

/** Turns {@link priceMoves} into returns to estimate on. Each row depends only on the rows before it. */
export function bridgeGaps(moves: Frame, maxGap: number): Frame {
  const columns = moves.columns.map((column) => {
    let listed = false;
    let gap = 0;
    return column.map((move) => {
      if (Number.isNaN(move)) return listed && ++gap <= maxGap ? 0 : NaN;
      const bridged = gap <= maxGap;
      listed = true;
      gap = 0;
      return bridged ? move : NaN;
    });
  });
  return new Frame(moves.names, columns, moves.rows);
}

/**
 * Blanks the returns of a price that was padded forward after a delisting, or back before a listing for over a tenth
 * of the rows. Left in, they would make the asset look safe and draw most of the weight.
 */
export function withoutPadding(returns: Frame): Frame {
  const isMove = (value: number): boolean => Math.abs(value) > 0;
  const repeats = (values: Float64Array): number => values.filter((value) => value === 0).length;
  const columns = returns.columns.map((column) => {
    const from = column.findIndex(isMove);
    if (from < 0) return column;
    const to = column.findLastIndex(isMove) + 1;
    const isBackFilled = repeats(column.subarray(0, from)) > Math.max(MOST_REPEATS, column.length / 10);
    const isForwardFilled = repeats(column.subarray(to)) > MOST_REPEATS;
    if (!isBackFilled && !isForwardFilled) return column;
    return column.map((value, row) => ((isBackFilled && row < from) || (isForwardFilled && row >= to) ? NaN : value));
  });
  return new Frame(returns.names, columns, returns.rows);
}

/**
 * Simple returns from a panel of prices; row i ends at `panel.time[i + 1]`. A price is carried over a short gap, so the
 * move across it is kept. Returns are NaN before a listing, once a gap outlasts `maxGap`, and where a repeated price
 * pads either end.
 */
export function panelReturns(panel: Panel, options?: z.input<typeof schema>): Frame {
  return withoutPadding(bridgeGaps(priceMoves(panel), parseOptions(schema, options, 'panelReturns').maxGap));
}

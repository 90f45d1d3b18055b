import { AfmlError, frame, Frame, type Panel, parseOptions } from '@afml/core';
import { z } from 'zod';

export const maxGapOption = z
  .int()
  .min(0)
  .default(5)
  .describe('Rows that an asset may go without a price and still count as listed.');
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
 * Simple returns from a panel of prices; row i ends at `panel.time[i + 1]`. A price is carried over a short gap, so the
 * move across it is kept. Returns are NaN before a listing, and once a gap outlasts `maxGap`.
 */
export function panelReturns(panel: Panel, options?: z.input<typeof schema>): Frame {
  return bridgeGaps(priceMoves(panel), parseOptions(schema, options, 'panelReturns').maxGap);
}

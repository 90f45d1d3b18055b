import { AfmlError, type Frame, frame, type FrameLike, type Numbers, parseOptions } from '@afml/core';
import { z } from 'zod';

/** One row for each bar and one column for each leg, matched by name. A leg needs values only while it is held. */
export interface Basket {
  close: FrameLike;
  /** Target allocations, decided at each bar's close. They are scaled so that their absolute values add up to 1. */
  weights: FrameLike;
  /** Without opens, a rebalance trades at the close where it is decided. */
  open?: FrameLike;
  /** Money value of one point of price, exchange rate included. Default 1. */
  pointValue?: FrameLike;
  /** Dividend, coupon or carry paid over the bar, in points. Negative for a funding cost. Default 0. */
  carry?: FrameLike;
  volume?: FrameLike;
  /** Cost of trading, as a fraction of the value traded: one figure, or one for each leg by name. */
  cost?: number | Record<string, number>;
  /** Bars at whose close the basket is rebalanced or rolled, besides the first and those where the weights change. */
  rebalance?: Numbers;
}

export interface BasketSeries {
  /** The value of 1 invested, before costs. */
  value: Float64Array;
  /** Units of each leg held over each bar. */
  holdings: Frame;
  /** With `cost`: the charge for the rebalance that precedes each bar. It is not taken out of `value`. */
  rebalanceCost?: Float64Array;
  /** With `cost`: the charge for buying or selling one unit of the basket at each close. */
  tradeCost?: Float64Array;
  /** With `volume`: units of the basket that its least active leg would have allowed. */
  volume?: Float64Array;
}

const legColumns = z.custom(
  (columns) => typeof columns === 'object' && columns !== null,
  'Give one column for each leg',
);
const basketSchema = z.strictObject({
  close: legColumns,
  weights: legColumns,
  open: legColumns.optional(),
  pointValue: legColumns.optional(),
  carry: legColumns.optional(),
  volume: legColumns.optional(),
  cost: z.union([z.number(), z.record(z.string(), z.number())]).optional(),
  rebalance: z.union([z.array(z.number()), z.custom(ArrayBuffer.isView)]).optional(),
});

/** Reads one cell, and refuses it if it is missing. */
type Cell = (leg: number, row: number) => number;

/**
 * The ETF trick (§2.4.1): a basket of futures or a spread as the value of one dollar invested in it, which
 * has no jumps from rolls or changes of weight. At a rebalance the old holdings are sold at the close and the new ones
 * bought at the next open, so the gap between the two, a roll gap included, is never booked.
 *
 * The book dates holdings and their cost at the bar that decides them, although they depend on the next open. Here
 * they are dated at the bar over which they are held.
 */
export function etfTrick(basket: Basket): BasketSeries {
  parseOptions(basketSchema, basket, 'etfTrick');
  const closes = frame(basket.close);
  const { names, rows } = closes;
  const cells = (what: string, columns: FrameLike): Cell => cellReader(what, frame(columns), closes);
  const close = cells('close', closes);
  const weight = cells('weights', basket.weights);
  const open: Cell = basket.open ? cells('open', basket.open) : (leg, row) => close(leg, row - 1);
  const pointValue: Cell = basket.pointValue ? cells('pointValue', basket.pointValue) : () => 1;
  const carry: Cell = basket.carry ? cells('carry', basket.carry) : () => 0;
  const legVolume = basket.volume && cells('volume', basket.volume);
  const cost = legCosts(basket.cost ?? 0, names);
  const scheduled = rebalanceRows(basket.rebalance ?? [], rows);

  const [value, rebalanceCost, tradeCost, volume] = Array.from({ length: 4 }, () => new Float64Array(rows));
  const holdings = names.map(() => new Float64Array(rows));
  value.fill(1);
  for (let row = 1; row < rows; row++) {
    const decided = row - 1;
    const rebalances =
      decided === 0 ||
      scheduled.has(decided) ||
      names.some((_, leg) => weight(leg, decided) !== weight(leg, decided - 1));
    const gross = names.reduce((sum, _, leg) => sum + Math.abs(weight(leg, decided)), 0);
    let capacity = Infinity;
    value[row] = value[decided];
    if (rebalances) rebalanceCost[row] = tradeCost[decided];
    for (const [leg, held] of holdings.entries()) {
      if (weight(leg, decided) === 0) continue;
      const entry = rebalances ? open(leg, row) : close(leg, decided);
      held[row] = held[decided];
      if (rebalances) {
        if (!(entry > 0 && pointValue(leg, decided) > 0)) throw cannotBuy(names[leg], row);
        const money = (weight(leg, decided) / gross) * value[decided];
        held[row] = money / (entry * pointValue(leg, decided));
        rebalanceCost[row] += Math.abs(money) * cost[leg];
      }
      value[row] += held[row] * pointValue(leg, row) * (close(leg, row) - entry + carry(leg, row));
      tradeCost[row] += Math.abs(held[row] * close(leg, row)) * pointValue(leg, row) * cost[leg];
      if (legVolume) capacity = Math.min(capacity, legVolume(leg, row) / Math.abs(held[row]));
    }
    if (capacity < Infinity) volume[row] = capacity;
    if (!(value[row] > 0)) {
      throw new AfmlError('bad-input', `The basket has lost all of its value at row ${row}.`, {
        remedy: 'Rebalance more often, and check the prices there for an unadjusted split or roll.',
      });
    }
  }
  return {
    value,
    holdings: frame(Object.fromEntries(names.map((name, leg) => [name, holdings[leg]]))).select(names),
    ...(basket.cost !== undefined && { rebalanceCost, tradeCost }),
    ...(legVolume && { volume }),
  };
}

function cellReader(what: string, table: Frame, closes: Frame): Cell {
  const { names, rows } = closes;
  if (
    table.rows !== rows ||
    table.names.length !== names.length ||
    !names.every((name) => table.names.includes(name))
  ) {
    throw new AfmlError('bad-input', `${what} does not have the rows and legs of close.`, {
      remedy: `Give it ${rows} rows and the columns ${names.join(', ')}.`,
    });
  }
  const { columns } = table.select(names);
  return (leg, row) => {
    if (Number.isFinite(columns[leg][row])) return columns[leg][row];
    throw new AfmlError('bad-input', `${what} has no value for ${names[leg]} at row ${row}.`, {
      remedy: 'Fill it in, or give that leg a weight of 0 from the bar before.',
    });
  };
}

function legCosts(cost: number | Record<string, number>, names: readonly string[]): number[] {
  return names.map((name) => {
    const fraction = typeof cost === 'number' ? cost : cost[name];
    if (fraction >= 0 && fraction < 1) return fraction;
    throw new AfmlError('bad-option', `The cost of ${name} is missing or is not a fraction.`, {
      option: 'cost',
      remedy: 'Give a fraction of the value traded, such as 0.0001 for one basis point.',
    });
  });
}

function rebalanceRows(positions: Numbers, rows: number): Set<number> {
  const scheduled = new Set(Array.from(positions));
  for (const row of scheduled) {
    if (Number.isInteger(row) && row >= 0 && row < rows) continue;
    throw new AfmlError('bad-option', `rebalance holds ${row}, which is not the position of a bar.`, {
      option: 'rebalance',
      remedy: `Give whole numbers from 0 to ${rows - 1}.`,
    });
  }
  return scheduled;
}

function cannotBuy(leg: string, row: number): AfmlError {
  return new AfmlError(
    'bad-input',
    `${leg} cannot be bought at row ${row}: its price or point value is not positive.`,
    {
      remedy: 'Pass the traded prices of each leg, not a spread or a gap-adjusted series.',
    },
  );
}

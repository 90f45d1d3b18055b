import {
  AfmlError,
  type Allocation,
  type Allocator,
  frame,
  Frame,
  type FrameLike,
  type Numbers,
  sharedRows,
} from '@afml/core';
import { HierarchicalRiskParity } from '../hierarchy/hrp.js';

/** The series that never vary over the rows that they all share. */
export function idleSeries(returns: Frame): string[] {
  const { rows } = sharedRows(returns);
  return returns.names.filter((_, j) => rows.every((row) => returns.columns[j][row] === returns.columns[j][rows[0]]));
}

/**
 * Weighs strategies, or the instruments of a study, by their return series. Zeros while a series is out of the market
 * are returns like any other. Where `fit` refuses a series that never moves, this gives it no weight, with a note.
 */
export function weighSeries(series: FrameLike, allocator: Allocator = new HierarchicalRiskParity()): Allocation {
  const returns = frame(series);
  const exclude = idleSeries(returns);
  if (exclude.length === returns.names.length) {
    throw new AfmlError('not-enough-data', 'None of the series ever moves', {
      remedy: 'Use a period in which some bet is made',
    });
  }
  const allocation = allocator.fit(returns, { exclude });
  if (exclude.length > 0) {
    const message = `No weight for series that never move: ${exclude.join(', ')}.`;
    allocation.notes.push({ code: 'idle-series', message, count: exclude.length });
  }
  return allocation;
}

/**
 * Weighs the members of an ensemble by what each would have earned alone: its position in a row times the return that
 * followed. The positions must be out-of-sample ones, and the weights are for later rows.
 */
export function weighMembers(positions: FrameLike, followingReturns: Numbers, allocator?: Allocator): Allocation {
  const { names, columns, rows } = frame(positions);
  if (followingReturns.length !== rows) {
    throw new AfmlError('bad-input', `There are ${followingReturns.length} returns for ${rows} rows of positions`, {
      remedy: 'Give the return that followed each row',
    });
  }
  const earnings = columns.map((column) => column.map((position, row) => position * followingReturns[row]));
  return weighSeries(new Frame(names, earnings, rows), allocator);
}

/** The weighted sum of named series, row by row: a portfolio's returns at constant weights, or an ensemble's position. */
export function combineSeries(series: FrameLike, weights: Readonly<Record<string, number>>): Float64Array {
  const table = frame(series);
  const combined = new Float64Array(table.rows);
  for (const [name, weight] of Object.entries(weights)) {
    if (weight !== 0) table.column(name).forEach((value, row) => (combined[row] += weight * value));
  }
  return combined;
}

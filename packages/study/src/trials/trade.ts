import { type Backtest, backtest } from '@afml/backtest';
import { lowerBound, type Signals, sliceTable } from '@afml/core';
import { mean } from '@afml/core/stats';
import type { Instrument } from '../market/universe.js';
import { type PositionChunk, positionStream } from '../signals/positions.js';
import type { TrialSetup } from './setup.js';

/** Each instrument's positions and bets, from a call for every event of the trial. */
export function positionsOf(
  { settings, universe, series, events }: TrialSetup,
  calls: Signals,
): (PositionChunk & { firstEvent: number })[] {
  return universe.instruments.map(({ from, to }) => {
    const [first, last] = [lowerBound(events, from), lowerBound(events, to)];
    const chunk = positionStream(settings).push({
      bars: sliceTable(universe.bars, from, to),
      target: series.target.subarray(from, to),
      events: events.subarray(first, last).map((row) => row - from),
      calls: {
        side: calls.side.subarray(first, last),
        probability: calls.probability.subarray(first, last),
        classCount: calls.classCount,
      },
    });
    return { ...chunk, firstEvent: first };
  });
}

/** One instrument's backtest, whose rows before `firstRow` lie in the opening stretch. */
export interface Leg {
  instrument: Instrument;
  firstRow: number;
  result: Backtest;
}

/** A portfolio's record on the study's grid. */
export interface Trading {
  returns: Float64Array;
  grossReturns: Float64Array;
  /** Net returns less, for each instrument, its average position times its own return. */
  hedgedReturns: Float64Array;
  turnover: Float64Array;
  legs: Leg[];
}

function tradeInstrument({ terms, universe }: TrialSetup, instrument: Instrument, wanted: Float64Array): Leg {
  const bars = sliceTable(universe.bars, instrument.from, instrument.to);
  const positions = new Float64Array(wanted.length);
  terms.shares.forEach(({ from, shares }, index) => {
    const share = shares[instrument.name] ?? 0;
    const to = terms.shares[index + 1]?.from ?? Infinity;
    for (let row = lowerBound(bars.time, from); bars.time[row] < to; row++) positions[row] = share * wanted[row];
  });
  const result = backtest({
    positions,
    bars,
    fills: instrument.fills,
    costs: instrument.costs.costs,
    capital: terms.capital,
  });
  return { instrument, firstRow: lowerBound(bars.time, terms.timeline.start), result };
}

/** Backtests each instrument's wanted positions at its share of the capital, and adds them up period by period. */
export function trade(setup: TrialSetup, positions: readonly Float64Array[]): Trading {
  const { grid } = setup.terms.timeline;
  const { time } = setup.universe.bars;
  const [returns, grossReturns, hedgedReturns, turnover] = Array.from(
    { length: 4 },
    () => new Float64Array(grid.length),
  );
  const legs = setup.universe.instruments.map((instrument, index) =>
    tradeInstrument(setup, instrument, positions[index]),
  );

  for (const { instrument, firstRow, result } of legs) {
    const averagePosition = mean(result.position.subarray(firstRow));
    const rows = instrument.to - instrument.from;
    let [period, netGrowth, grossGrowth] = [0, 1, 1];
    for (let row = firstRow; row < rows; row++) {
      // A decision is held until the next bar's, so its return belongs to the period in which that bar closes.
      const heldUntil = time[instrument.from + Math.min(row + 1, rows - 1)];
      while (period < grid.length - 1 && grid[period] < heldUntil)
        [period, netGrowth, grossGrowth] = [period + 1, 1, 1];
      returns[period] += netGrowth * result.returns[row];
      grossReturns[period] += grossGrowth * result.grossReturns[row];
      hedgedReturns[period] += netGrowth * (result.returns[row] - averagePosition * result.instrumentReturns[row]);
      turnover[period] += result.turnover[row];
      netGrowth *= 1 + result.returns[row];
      grossGrowth *= 1 + result.grossReturns[row];
    }
  }
  return { returns, grossReturns, hedgedReturns, turnover, legs };
}

export const tradeCalls = (setup: TrialSetup, calls: Signals): Trading =>
  trade(
    setup,
    positionsOf(setup, calls).map(({ position }) => position),
  );

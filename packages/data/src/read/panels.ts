import { AfmlError, type Bars, distinctSorted, Frame, lowerBound, type Panel, type Ticks } from '@afml/core';
import type { Market } from './market.js';

/** Close-only bars, in time order, with an instrument for each column and no row where a price is missing. */
export function panelToBars({ time, prices, notes }: Panel): Bars {
  const { names, columns } = prices;
  const count = columns.reduce(
    (total, column) => column.reduce((more, price) => more + (Number.isNaN(price) ? 0 : 1), total),
    0,
  );
  const bars = { time: new Float64Array(count), close: new Float64Array(count), instrument: new Int32Array(count) };
  for (let row = 0, next = 0; row < time.length; row++) {
    for (let code = 0; code < columns.length; code++) {
      if (Number.isNaN(columns[code][row])) continue;
      bars.time[next] = time[row];
      bars.close[next] = columns[code][row];
      bars.instrument[next++] = code;
    }
  }
  return { ...bars, instruments: [...names], ...(notes && { notes }) };
}

/**
 * The closes of each instrument on the union of their times, NaN where it has no bar. Nothing is filled forward. Of
 * several bars of one instrument at one time, the last counts.
 */
export function barsToPanel({ time: stamps, close, instrument, instruments = ['close'], notes }: Bars): Panel {
  const time = distinctSorted(stamps);
  const columns = instruments.map(() => new Float64Array(time.length).fill(NaN));
  for (let row = 0; row < close.length; row++)
    columns[instrument?.[row] ?? 0][lowerBound(time, stamps[row])] = close[row];
  return { time, prices: new Frame(instruments, columns, time.length), ...(notes && { notes }) };
}

function wrongKind({ kind }: Market, wanted: string, remedy: string, file?: string): AfmlError {
  return new AfmlError('bad-file', `This file holds ${kind === 'panel' ? 'a panel of prices' : kind}, not ${wanted}.`, {
    remedy,
    file,
  });
}

const SAMPLE_FIRST = 'Sample them into bars first, for example with TimeBars or afml bars.';

/** The ticks of a market of trades or quotes. */
export function marketTicks(market: Market, file?: string): Ticks {
  if ('ticks' in market) return market.ticks;
  throw wrongKind(
    market,
    'trades or quotes',
    'Use them as bars, or name the trade price with the columns option.',
    file,
  );
}

/** The bars of a market of bars, or the closes of a panel. */
export function marketBars(market: Market, file?: string): Bars {
  if ('ticks' in market) throw wrongKind(market, 'bars', SAMPLE_FIRST, file);
  return market.kind === 'bars' ? market.bars : panelToBars(market.panel);
}

/** A wide or a long panel as a wide one. */
export function marketPanel(market: Market, file?: string): Panel {
  // A long intraday panel looks like trades without sizes.
  if (market.kind === 'ticks' && market.ticks.instrument && market.notes.some(({ code }) => code === 'no-size')) {
    return barsToPanel({ ...market.ticks, close: market.ticks.price });
  }
  if ('ticks' in market) throw wrongKind(market, 'a panel of prices', SAMPLE_FIRST, file);
  return market.kind === 'panel' ? market.panel : barsToPanel(market.bars);
}

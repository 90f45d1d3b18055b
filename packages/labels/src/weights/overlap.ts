import { AfmlError, type Bars, logReturns, type Numbers, parseOptions, takeRows } from '@afml/core';
import * as spanMath from '@afml/core/spans';
import type { Spans } from '@afml/core/spans';
import { z } from 'zod';
import { checkPrices } from '../prices.js';
import { inOwnPositions, rowsOfInstruments } from './own-positions.js';

/**
 * How many labels cover each bar (§4.3), both ends included. With `bars` there is a count for each of their rows;
 * without, the counts stop at the last end.
 */
export function concurrency(labels: Spans, bars?: Bars): Int32Array {
  const perInstrument = spanMath.concurrency(inOwnPositions(labels, bars));
  if (!bars) {
    const used = perInstrument.filter(({ length }) => length > 0);
    if (used.length <= 1) return used.at(0) ?? new Int32Array(0);
    throw new AfmlError('bad-input', 'One series cannot count the spans of several instruments', {
      option: 'bars',
      remedy: 'Pass the labels and the bars that were labelled',
    });
  }
  const counts = new Int32Array(bars.close.length);
  rowsOfInstruments(bars).forEach((rows, code) => {
    perInstrument.at(code)?.forEach((count, own) => (counts[rows[own]] = count));
  });
  return counts;
}

/**
 * For each label, the mean over its bars of one over the concurrency (§4.4): 1 when it overlaps no other. Labels of
 * several instruments need their `bars`.
 */
export function averageUniqueness(labels: Spans, bars?: Bars): Float64Array {
  return spanMath.averageUniqueness(inOwnPositions(labels, bars));
}

/**
 * The absolute log return that belongs to each label, when each bar's return is shared among the labels that earn it
 * (§4.6). Snippet 4.10 also counts the return into the start bar, which was over before the bet was placed.
 */
export function returnAttribution(labels: Spans, bars: Bars): Float64Array {
  checkPrices(bars.close, 0);
  const barReturns = rowsOfInstruments(bars).map((rows) => logReturns(takeRows(bars.close, rows)));
  return spanMath.returnAttribution(inOwnPositions(labels, bars), barReturns);
}

const decaySchema = z.strictObject({ oldest: z.number().gt(-1).max(1), bars: z.custom<Bars>().optional() });

export interface TimeDecayOptions {
  /** The factor that the oldest label tends to. 1 is no decay, and a negative value erases that share of the data. */
  oldest: number;
  /** Needed for labels of several instruments. */
  bars?: Bars;
}

/**
 * Factors that rise to 1 for the newest label, linearly in cumulative uniqueness and not in time (§4.7). Labels that
 * start together each keep their own factor, in input order.
 */
export function timeDecay(labels: Spans & { readonly t0?: Numbers }, options: TimeDecayOptions): Float64Array {
  const { oldest, bars } = parseOptions(decaySchema, options, 'timeDecay');
  const spans = inOwnPositions(labels, bars);
  const t0 = bars ? takeRows(bars.time, labels.start) : labels.t0;
  return spanMath.timeDecay(spans, spanMath.averageUniqueness(spans), { oldest, t0 });
}

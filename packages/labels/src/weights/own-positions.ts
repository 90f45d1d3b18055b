import { AfmlError, type Bars, checkPositions, rowsByCode, soleInstrument, type Table, takeRows } from '@afml/core';
import { checkSpans, type Spans } from '@afml/core/spans';

/** The rows of the bars that each instrument holds, by code. */
export const rowsOfInstruments = (bars: Bars): Int32Array[] =>
  rowsByCode(bars.instrument ?? new Int32Array(bars.close.length));

/**
 * Labels point at rows of the bars, where other instruments' rows may lie in between. Overlap is counted in each
 * instrument's own bars, and only the bars tell which those are.
 */
export function inOwnPositions(spans: Spans, bars: Bars | undefined): Spans {
  if (!bars) {
    if (!('exit' in spans) || soleInstrument(spans as Table) !== undefined) return spans;
    throw new AfmlError('bad-input', 'These labels cover several instruments, so their overlap depends on the bars', {
      option: 'bars',
      remedy: 'Pass the bars that were labelled as well',
    });
  }
  checkSpans(spans);
  checkPositions(spans.end, bars.close.length);
  if (!bars.instrument) return { start: spans.start, end: spans.end };

  const position = new Int32Array(bars.close.length);
  for (const rows of rowsOfInstruments(bars)) rows.forEach((row, own) => (position[row] = own));
  return {
    start: takeRows(position, spans.start),
    end: takeRows(position, spans.end),
    instrument: takeRows(bars.instrument, spans.start),
  };
}

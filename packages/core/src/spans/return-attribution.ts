import { AfmlError } from '../errors/error.js';
import { checkSpans, type Spans } from './spans.js';
import { shareSegments, timelines, type Timeline } from './timeline.js';

function segmentReturns({ instrument, edges, counts }: Timeline, returns: Float64Array | undefined): Float64Array {
  const lastBar = edges[counts.length] - 1;
  if (!returns || lastBar >= returns.length) {
    const problem = `A label of instrument ${instrument} ends at bar ${lastBar}, but it has ${returns?.length ?? 0} bar returns.`;
    throw new AfmlError('bad-input', problem, { remedy: 'Pass the returns of the bars that were labelled.' });
  }
  const sums = new Float64Array(counts.length);
  for (let segment = 0; segment < counts.length; segment++) {
    if (counts[segment] === 0) continue;
    let sum = 0;
    for (let bar = edges[segment], stop = edges[segment + 1]; bar < stop; bar++) sum += returns[bar];
    if (!Number.isFinite(sum)) {
      const bar = returns.findIndex((value, position) => position >= edges[segment] && !Number.isFinite(value));
      throw new AfmlError('bad-input', `The return of bar ${bar} of instrument ${instrument} is ${returns[bar]}.`, {
        remedy: 'Every bar inside a label needs a finite log return, and so a positive price.',
      });
    }
    sums[segment] = sum;
  }
  return sums;
}

/**
 * The absolute log return that belongs to each label (§4.6), not rescaled. `barReturns[code][bar]` is the log return
 * into that bar of that instrument.
 *
 * A label earns the returns of bars `start + 1` to `end`, each shared equally among the labels that earn it. Snippet
 * 4.10 also counts the return into the start bar, which was over before the bet was placed.
 */
export function returnAttribution(spans: Spans, barReturns: readonly Float64Array[]): Float64Array {
  checkSpans(spans);
  const attributed = new Float64Array(spans.start.length);
  for (const timeline of timelines(spans, 1)) {
    shareSegments(timeline, segmentReturns(timeline, barReturns[timeline.instrument]), attributed);
  }
  for (let row = 0; row < attributed.length; row++) attributed[row] = Math.abs(attributed[row]);
  return attributed;
}

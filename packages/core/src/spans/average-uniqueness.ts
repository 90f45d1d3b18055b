import { checkSpans, type Spans } from './spans.js';
import { shareSegments, timelines } from './timeline.js';

/**
 * For each label, the mean over its bars of one over the number of labels that cover the bar (§4.4). A label that
 * overlaps no other has uniqueness 1. Labels of different instruments never overlap.
 */
export function averageUniqueness(spans: Spans): Float64Array {
  checkSpans(spans);
  const { start, end } = spans;
  const uniqueness = new Float64Array(start.length);
  for (const timeline of timelines(spans, 0)) {
    const { edges } = timeline;
    const lengths = new Float64Array(edges.length - 1);
    for (let segment = 0; segment < lengths.length; segment++) lengths[segment] = edges[segment + 1] - edges[segment];
    shareSegments(timeline, lengths, uniqueness);
  }
  for (let row = 0; row < uniqueness.length; row++) {
    uniqueness[row] = Math.min(1, uniqueness[row] / (end[row] - start[row] + 1));
  }
  return uniqueness;
}

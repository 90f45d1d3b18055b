import { checkSpans, type Spans } from './spans.js';
import { timelines } from './timeline.js';

/**
 * The number of labels that cover each bar (§4.3), both ends of a span included. There is one array per instrument
 * code, indexed by bar position and reaching that instrument's last covered bar.
 */
export function concurrency(spans: Spans): Int32Array[] {
  checkSpans(spans);
  const result: Int32Array[] = [];
  for (const { instrument, edges, counts } of timelines(spans, 0)) {
    const perBar = new Int32Array(edges[counts.length]);
    counts.forEach((count, segment) => perBar.fill(count, edges[segment], edges[segment + 1]));
    while (result.length < instrument) result.push(new Int32Array(0));
    result.push(perBar);
  }
  return result;
}

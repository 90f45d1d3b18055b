import { rowsByCode } from '../columns/instruments.js';
import { denseRanks } from './dense-ranks.js';
import type { Spans } from './spans.js';

/**
 * One instrument's bars, cut wherever a label begins or ends. Concurrency is constant on each segment, so the work
 * depends on the number of labels and not on how far apart they lie.
 */
export interface Timeline {
  readonly instrument: number;
  readonly rows: Int32Array;
  /** Segment s holds the bars from `edges[s]` up to, but not including, `edges[s + 1]`. */
  readonly edges: Uint32Array;
  /** The number of labels that cover each segment. */
  readonly counts: Int32Array;
  /** Label `rows[i]` covers the segments from `bounds[2 * i]` up to, but not including, `bounds[2 * i + 1]`. */
  readonly bounds: Int32Array;
}

function rowsByInstrument({ start, instrument }: Spans): Int32Array[] {
  const rows = new Int32Array(start.length);
  for (let row = 0; row < rows.length; row++) {
    if (instrument && instrument[row] !== instrument[0]) return rowsByCode(instrument);
    rows[row] = row;
  }
  return [rows];
}

function timeline({ start, end, instrument }: Spans, rows: Int32Array, skippedBars: number): Timeline {
  const cuts = new Uint32Array(2 * rows.length);
  for (let i = 0; i < rows.length; i++) {
    cuts[2 * i] = start[rows[i]] + skippedBars;
    cuts[2 * i + 1] = end[rows[i]] + 1;
  }

  const { distinct: edges, ranks: bounds } = denseRanks(cuts);
  const counts = new Int32Array(edges.length);
  for (let i = 0; i < rows.length; i++) {
    counts[bounds[2 * i]]++;
    counts[bounds[2 * i + 1]]--;
  }
  for (let segment = 1; segment < counts.length; segment++) counts[segment] += counts[segment - 1];
  return { instrument: instrument ? instrument[rows[0]] : 0, rows, edges, counts: counts.subarray(0, -1), bounds };
}

/** A timeline for each instrument that has labels, leaving out the first `skippedBars` bars of every span. */
export function timelines(spans: Spans, skippedBars: 0 | 1): Timeline[] {
  return rowsByInstrument(spans)
    .filter((rows) => rows.length > 0)
    .map((rows) => timeline(spans, rows, skippedBars));
}

/** Writes to `sums`, for each label, its share of the amounts of the segments it covers. */
export function shareSegments({ rows, counts, bounds }: Timeline, amounts: Float64Array, sums: Float64Array): void {
  // The prefix sums carry their rounding errors, so a late label is as accurate as an early one.
  const prefix = new Float64Array(counts.length + 1);
  const lost = new Float64Array(counts.length + 1);
  for (let segment = 0; segment < counts.length; segment++) {
    const share = counts[segment] === 0 ? 0 : amounts[segment] / counts[segment];
    const total = prefix[segment] + share;
    const added = total - prefix[segment];
    prefix[segment + 1] = total;
    lost[segment + 1] = lost[segment] + (prefix[segment] - (total - added) + (share - added));
  }
  for (let i = 0; i < rows.length; i++) {
    const from = bounds[2 * i];
    const to = bounds[2 * i + 1];
    sums[rows[i]] = prefix[to] - prefix[from] + (lost[to] - lost[from]);
  }
}

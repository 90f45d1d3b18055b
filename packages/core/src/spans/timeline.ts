import type { Spans } from './spans.js';

const RADIX_BITS = 11;
const RADIX_MASK = 2 ** RADIX_BITS - 1;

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

/** A stable radix sort that returns the order of the keys. */
function orderOf(keys: Uint32Array): Int32Array {
  let order = new Int32Array(keys.length);
  let spare = new Int32Array(keys.length);
  let usedBits = 0;
  for (let i = 0; i < keys.length; i++) {
    order[i] = i;
    usedBits |= keys[i];
  }
  const offsets = new Int32Array(RADIX_MASK + 2);
  for (let shift = 0; shift < 32 - Math.clz32(usedBits); shift += RADIX_BITS) {
    offsets.fill(0);
    for (let i = 0; i < keys.length; i++) offsets[((keys[i] >>> shift) & RADIX_MASK) + 1]++;
    for (let digit = 0; digit < RADIX_MASK; digit++) offsets[digit + 1] += offsets[digit];
    for (let i = 0; i < keys.length; i++) spare[offsets[(keys[order[i]] >>> shift) & RADIX_MASK]++] = order[i];
    [order, spare] = [spare, order];
  }
  return order;
}

function rowsByInstrument({ start, instrument }: Spans): Int32Array[] {
  const codes = instrument ? new Uint32Array(instrument) : new Uint32Array(start.length);
  const order = orderOf(codes);
  const groups: Int32Array[] = [];
  for (let from = 0, to = 1; to <= order.length; to++) {
    if (to < order.length && codes[order[to]] === codes[order[from]]) continue;
    groups.push(order.subarray(from, to));
    from = to;
  }
  return groups;
}

function timeline({ start, end, instrument }: Spans, rows: Int32Array, skippedBars: number): Timeline {
  const cuts = new Uint32Array(2 * rows.length);
  for (let i = 0; i < rows.length; i++) {
    cuts[2 * i] = start[rows[i]] + skippedBars;
    cuts[2 * i + 1] = end[rows[i]] + 1;
  }

  const order = orderOf(cuts);
  const edges = new Uint32Array(cuts.length);
  const counts = new Int32Array(cuts.length);
  const bounds = new Int32Array(cuts.length);
  let segment = 0;
  let open = 0;
  edges[0] = cuts[order[0]];
  for (let i = 0; i < order.length; i++) {
    const cut = order[i];
    if (cuts[cut] !== edges[segment]) edges[++segment] = cuts[cut];
    open += 1 - 2 * (cut & 1);
    counts[segment] = open;
    bounds[cut] = segment;
  }
  return {
    instrument: instrument ? instrument[rows[0]] : 0,
    rows,
    edges: edges.subarray(0, segment + 1),
    counts: counts.subarray(0, segment),
    bounds,
  };
}

/** A timeline for each instrument that has labels, leaving out the first `skippedBars` bars of every span. */
export function timelines(spans: Spans, skippedBars: 0 | 1): Timeline[] {
  return rowsByInstrument(spans).map((rows) => timeline(spans, rows, skippedBars));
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

import type { Random } from '@afml/core';
import { type Spans, timelines } from '@afml/core/spans';

/** One rejected proposal takes about as long as this many steps of a refresh. */
const STEPS_PER_PROPOSAL = 16;

/**
 * Draws labels in proportion to their uniqueness against the draws so far, exactly, by rejection.
 *
 * A label's uniqueness is the mean over its bars of 1 / (1 + draws covering the bar). Counts only rise, so an old
 * snapshot of them bounds it from above. A proposal is a label and one of its bars, drawn by the snapshot, and is
 * accepted with probability (1 + old count) / (1 + current count). The snapshot is refreshed once rejections have
 * cost as much as a refresh, which keeps heavy overlap cheap. Bars that the same labels cover form one segment.
 */
export class SequentialSampler {
  /** Label `i` covers the segments from `bounds[2 * i]` up to, but not including, `bounds[2 * i + 1]`. */
  private readonly bounds: Int32Array;
  private readonly labelBars: Float64Array;
  private readonly segmentBars: Float64Array;
  /** The change in the count of draws at the start of each segment, and the same as a Fenwick tree. */
  private readonly steps: Int32Array;
  private readonly fenwick: Int32Array;

  private readonly snapshot: Int32Array;
  private readonly segmentTotals: Float64Array;
  private readonly labelTotals: Float64Array;
  /** For each equal slice of the total uniqueness, how many labels end before it: a search starts there. */
  private readonly guide: Int32Array;

  constructor(spans: Spans) {
    const labels = spans.start.length;
    const lines = timelines(spans, 0);
    const segments = lines.reduce((total, line) => total + line.counts.length, 0);
    this.bounds = new Int32Array(2 * labels);
    this.labelBars = new Float64Array(labels);
    this.segmentBars = new Float64Array(segments);
    let offset = 0;
    for (const { rows, edges, counts, bounds } of lines) {
      for (let i = 0; i < rows.length; i++) {
        this.bounds[2 * rows[i]] = offset + bounds[2 * i];
        this.bounds[2 * rows[i] + 1] = offset + bounds[2 * i + 1];
        this.labelBars[rows[i]] = edges[bounds[2 * i + 1]] - edges[bounds[2 * i]];
      }
      for (let s = 0; s < counts.length; s++)
        this.segmentBars[offset + s] = counts[s] > 0 ? edges[s + 1] - edges[s] : 0;
      offset += counts.length;
    }
    this.steps = new Int32Array(segments + 1);
    this.fenwick = new Int32Array(segments + 1);
    this.snapshot = new Int32Array(segments);
    this.segmentTotals = new Float64Array(segments + 1);
    this.labelTotals = new Float64Array(labels);
    this.guide = new Int32Array(labels + 2);
  }

  /** A fresh sample, in the order drawn. */
  draw(draws: number, random: Random): Int32Array {
    const drawn = new Int32Array(draws);
    this.restart();
    for (let count = 0; count < draws;) {
      this.refresh();
      count = this.drawUntilStale(drawn, count, random);
    }
    return drawn;
  }

  /** The chance that each label comes next, after the given draws. */
  probabilities(drawn: ArrayLike<number>): Float64Array {
    this.restart();
    for (let i = 0; i < drawn.length; i++) this.record(drawn[i]);
    this.refresh();
    const total = this.labelTotals[this.labelTotals.length - 1];
    return this.labelTotals.map((_, label) => this.snapshotUniqueness(label) / total);
  }

  private drawUntilStale(drawn: Int32Array, from: number, random: Random): number {
    let patience = ((this.labelBars.length + this.segmentBars.length) / STEPS_PER_PROPOSAL) | 0;
    let count = from;
    while (count < drawn.length && patience >= 0) {
      const label = this.proposeLabel(random.float());
      const segment = this.proposeSegment(label, random.float());
      const then = this.snapshot[segment];
      const now = this.count(segment);
      if (now === then || random.float() * (1 + now) < 1 + then) {
        drawn[count++] = label;
        this.record(label);
      } else patience--;
    }
    return count;
  }

  private restart(): void {
    this.steps.fill(0);
    this.fenwick.fill(0);
  }

  private refresh(): void {
    const { steps, snapshot, segmentBars, segmentTotals, labelTotals, guide } = this;
    for (let segment = 0, count = 0, total = 0; segment < snapshot.length; segment++) {
      count += steps[segment];
      total += segmentBars[segment] / (1 + count);
      snapshot[segment] = count;
      segmentTotals[segment + 1] = total;
    }
    const labels = labelTotals.length;
    let total = 0;
    for (let label = 0; label < labels; label++) labelTotals[label] = total += this.snapshotUniqueness(label);

    const slicesPerUnit = labels / total;
    guide.fill(0);
    for (let label = 0; label < labels; label++) guide[((labelTotals[label] * slicesPerUnit) | 0) + 1]++;
    for (let slice = 1, before = 0; slice < guide.length; slice++) guide[slice] = before += guide[slice];
  }

  private snapshotUniqueness(label: number): number {
    const { bounds, segmentTotals } = this;
    return (segmentTotals[bounds[2 * label + 1]] - segmentTotals[bounds[2 * label]]) / this.labelBars[label];
  }

  private proposeLabel(uniform: number): number {
    const totals = this.labelTotals;
    const last = totals.length - 1;
    const point = uniform * totals[last];
    let label = Math.min(last, this.guide[(uniform * totals.length) | 0]);
    while (label < last && totals[label] <= point) label++;
    return label;
  }

  private proposeSegment(label: number, uniform: number): number {
    const totals = this.segmentTotals;
    let segment = this.bounds[2 * label];
    let size = this.bounds[2 * label + 1] - segment;
    const point = totals[segment] + uniform * (totals[segment + size] - totals[segment]);
    while (size > 1) {
      const half = size >> 1;
      segment += half & (+(totals[segment + half] > point) - 1);
      size -= half;
    }
    return segment;
  }

  private count(segment: number): number {
    const fenwick = this.fenwick;
    let count = 0;
    for (let i = segment; i >= 0; i = (i & (i + 1)) - 1) count += fenwick[i];
    return count;
  }

  private record(label: number): void {
    const { fenwick, steps } = this;
    let rise = this.bounds[2 * label];
    let fall = this.bounds[2 * label + 1];
    steps[rise]++;
    steps[fall]--;
    // The two walks up the tree cancel from the node where they meet, so a short label stops early.
    const size = fenwick.length;
    for (; rise < fall; rise |= rise + 1) fenwick[rise]++;
    for (const stop = Math.min(rise, size); fall < stop; fall |= fall + 1) fenwick[fall]--;
  }
}

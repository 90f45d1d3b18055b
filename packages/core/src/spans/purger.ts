import { AfmlError } from '../errors/error.js';
import type { Numbers } from '../columns/arrays.js';
import { barsReached, embargoMilliseconds, type Embargo } from './embargo.js';
import { checkSpans, checkTimes, type TimedSpans } from './spans.js';
import { timeOrder } from './time-order.js';

/** What a split does with a row. `unused` rows lie outside a walk-forward split's window. */
export const RowRole = { train: 0, test: 1, purged: 2, embargoed: 3, unused: 4 } as const;

/** Tests the rows with `from <= t0 < to`, and protects the whole range even where it holds no label. */
export interface TimeRange {
  readonly from: number;
  readonly to: number;
}

/** Rows that are tested together, or the time range that selects them. */
export type TestBlock = Numbers | TimeRange;

/** Places in time order, from `from` up to but not including `to`. */
interface Run {
  readonly from: number;
  to: number;
}

/** The rows that one test block keeps out of training. Blocks combine freely, so CPCV finds each one once. */
export interface Exclusion {
  readonly test: Int32Array;
  readonly overlapping: readonly Run[];
  readonly embargoed: readonly Run[];
}

function addPlace(runs: Run[], place: number): void {
  const last = runs.at(-1);
  if (last?.to === place) last.to++;
  else runs.push({ from: place, to: place + 1 });
}

/**
 * Purging and embargo (§7.4) for any number of test blocks on one set of labels. Spans are closed, so a label that
 * only touches a block is purged, as in Snippet 7.1; Snippet 7.3 keeps it. A block runs from its earliest start to its
 * latest end, and the embargo begins at that end.
 */
export class Purger {
  /** The rows by `t0`; equal times keep their input order. */
  readonly order: Int32Array;
  readonly #data: TimedSpans;
  readonly #embargo: { readonly bars: number } | { readonly milliseconds: number };
  /** The latest `t1` up to each place in `order`. */
  readonly #latestEnd: Float64Array;

  constructor(data: TimedSpans, embargo: Embargo) {
    checkSpans(data);
    checkTimes(data, data.start.length);
    const order = timeOrder(data.t0);
    const latestEnd = new Float64Array(order.length);
    const { t1 } = data;
    for (let place = 0, latest = -Infinity; place < order.length; place++) {
      if (t1[order[place]] > latest) latest = t1[order[place]];
      latestEnd[place] = latest;
    }
    this.order = order;
    this.#data = data;
    this.#latestEnd = latestEnd;
    this.#embargo = typeof embargo === 'object' ? embargo : { milliseconds: embargoMilliseconds(data, embargo) };
  }

  /** Cuts the rows into `count` consecutive groups whose sizes differ by at most one, the larger first. */
  groups(count: number): Int32Array[] {
    const rows = this.order.length;
    if (count > rows) {
      throw new AfmlError('not-enough-data', `${rows} rows cannot be cut into ${count} groups.`, {
        remedy: 'Ask for fewer splits, or label more events.',
      });
    }
    const edge = (group: number): number => group * Math.floor(rows / count) + Math.min(group, rows % count);
    return Array.from({ length: count }, (_, group) => this.order.slice(edge(group), edge(group + 1)));
  }

  exclusion(block: TestBlock): Exclusion {
    const { t0, t1 } = this.#data;
    const isRange = 'from' in block;
    const test = isRange ? this.#rowsIn(block) : this.#checkedRows(block);
    let first = isRange ? block.from : Infinity;
    let last = isRange ? block.to : -Infinity;
    for (let i = 0; i < test.length; i++) {
      if (t0[test[i]] < first) first = t0[test[i]];
      if (t1[test[i]] > last) last = t1[test[i]];
    }
    if (first > last) return { test, overlapping: [], embargoed: [] };

    const inside = this.#firstPlace((place) => t0[this.order[place]] >= first);
    const after = this.#firstPlace((place) => t0[this.order[place]] > last);
    const overlapping: Run[] = [];
    for (let place = this.#firstPlace((earlier) => this.#latestEnd[earlier] >= first); place < inside; place++) {
      if (t1[this.order[place]] >= first) addPlace(overlapping, place);
    }
    overlapping.push({ from: inside, to: after });
    return { test, overlapping, embargoed: this.#embargoed(test, last, after) };
  }

  /** The rows that no block excludes, in time order. */
  train(exclusions: readonly Exclusion[]): Int32Array {
    const excluded = exclusions.flatMap(({ overlapping, embargoed }) => [...overlapping, ...embargoed]);
    excluded.sort((a, b) => a.from - b.from).push({ from: this.order.length, to: this.order.length });
    const kept: Run[] = [];
    let place = 0;
    for (const { from, to } of excluded) {
      if (from > place) kept.push({ from: place, to: from });
      place = Math.max(place, to);
    }

    const train = new Int32Array(kept.reduce((rows, { from, to }) => rows + to - from, 0));
    let filled = 0;
    for (const { from, to } of kept) {
      train.set(this.order.subarray(from, to), filled);
      filled += to - from;
    }
    return train;
  }

  /** Each row's {@link RowRole}, indexed by row. A row that is both purged and embargoed counts as purged. */
  roles(exclusions: readonly Exclusion[]): Uint8Array {
    const roles = new Uint8Array(this.order.length);
    const mark = (rows: Int32Array, role: number): void => rows.forEach((row) => (roles[row] = role));
    const rowsOf = ({ from, to }: Run): Int32Array => this.order.subarray(from, to);
    for (const run of exclusions.flatMap(({ embargoed }) => embargoed)) mark(rowsOf(run), RowRole.embargoed);
    for (const run of exclusions.flatMap(({ overlapping }) => overlapping)) mark(rowsOf(run), RowRole.purged);
    for (const { test } of exclusions) mark(test, RowRole.test);
    return roles;
  }

  #embargoed(test: Int32Array, blockEnd: number, after: number): Run[] {
    const { t0, start, instrument } = this.#data;
    const embargo = this.#embargo;
    if ('milliseconds' in embargo) {
      return [
        { from: after, to: this.#firstPlace((place) => t0[this.order[place]] > blockEnd + embargo.milliseconds) },
      ];
    }
    const reached = barsReached(this.#data, test, blockEnd);
    const runs: Run[] = [];
    for (let place = after; place < this.order.length; place++) {
      const row = this.order[place];
      if (start[row] - embargo.bars <= (reached.get(instrument?.[row] ?? 0) ?? Infinity)) addPlace(runs, place);
    }
    return runs;
  }

  #rowsIn({ from, to }: TimeRange): Int32Array {
    if (!(from <= to)) {
      throw new AfmlError('bad-input', `A test range runs from ${from} to ${to}.`, {
        remedy: 'Give two times in epoch milliseconds, the earlier first.',
      });
    }
    const placeOf = (time: number): number => this.#firstPlace((place) => this.#data.t0[this.order[place]] >= time);
    return this.order.slice(placeOf(from), placeOf(to));
  }

  #checkedRows(rows: Numbers): Int32Array {
    const checked = new Int32Array(rows);
    for (let i = 0; i < checked.length; i++) {
      if (checked[i] === rows[i] && checked[i] >= 0 && checked[i] < this.order.length) continue;
      throw new AfmlError('bad-input', `A test block names row ${rows[i]}, but there are ${this.order.length} rows.`, {
        remedy: 'Give whole row numbers, counted from 0.',
      });
    }
    return checked;
  }

  /** Binary search for the first place from which `reached` holds. */
  #firstPlace(reached: (place: number) => boolean): number {
    let low = 0;
    let high = this.order.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (reached(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

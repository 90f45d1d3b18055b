import {
  AfmlError,
  decodeContainer,
  encodeContainer,
  fingerprint,
  type Json,
  type Numbers,
  parseOptions,
  toFloat64,
} from '@afml/core';
import type { TimeRange } from '@afml/core/spans';
import type { SearchTrial } from '@afml/cv';
import { z } from 'zod';
import { sumOnGrid, thinned } from '../market/timeline.js';
import { effectiveTrials } from './effective-trials.js';
import { type HighWaterMark, type LedgerStore, memoryStore, type StoredTrial, type TrialRecord } from './records.js';

export interface TrialCount {
  /** Every trial on data that overlaps in time. */
  total: number;
  /** The N of the deflated Sharpe ratio. More trials never lower it. */
  effective: number;
}

const declarationSchema = z
  .strictObject({
    label: z.string().min(1),
    count: z.int().min(1).max(1e9).default(1),
    from: z.number().optional(),
    to: z.number().optional(),
    time: z.custom<Numbers>().optional(),
    returns: z.custom<Numbers>().optional(),
  })
  .refine(({ from = -Infinity, to = Infinity }) => from <= to, { path: ['from'], error: 'Give the earlier time first' })
  .refine(
    ({ time, returns, count }) => time?.length === returns?.length && (!returns || count === 1),
    'Give either a count, or one time for each return',
  );

/** Trials made elsewhere: a count with the stretch that they looked at (default: all history), or one trial's returns. */
export type Declaration = z.input<typeof declarationSchema>;

const RETURN_RESOLUTION = 1e-8;
const CLUSTERING_PERIODS = 1000;
const FILE_NAME = /^(trial|count)-([0-9a-f]{32})\.afml$/;

const FILES_AT_ONCE = 8;

/** What decides whether a trial's file is worth reading again. */
type Heading = Pick<TrialRecord, 'key' | 'range'>;

const overlaps = (a: TimeRange, b: TimeRange): boolean => a.from <= b.to && b.from <= a.to;

/** Every trial ever made, one immutable file each, so that runs at the same time or cut short lose nothing. */
export class Ledger {
  readonly store: LedgerStore;
  private readonly stored = new Set<string>();
  /** Returns are never kept: a thousand trials hold hundreds of megabytes of them. */
  private readonly headings = new Map<string, Heading>();

  constructor(store: LedgerStore = memoryStore()) {
    this.store = store;
  }

  /** The trials whose data overlaps `range`, or all of them, oldest first. */
  trials(range?: TimeRange): Promise<StoredTrial[]> {
    return this.oldestFirst((trial) => !range || overlaps(trial.range, range));
  }

  /** The trials that have one of these keys, oldest first. */
  withKeys(keys: ReadonlySet<string>): Promise<StoredTrial[]> {
    return this.oldestFirst(({ key }) => keys.has(key));
  }

  /** A rerun that gives the same returns is the same trial. Other returns under the same spec mean that code changed. */
  async record(trial: TrialRecord): Promise<void> {
    // Rounded, because a browser and Node, or two versions of either, can differ in the last bit of a power.
    const id = fingerprint([trial.key, trial.returns?.map((value) => Math.round(value / RETURN_RESOLUTION) + 0)]);
    await this.write('trial', id, { ...trial, id, recordedAt: Date.now() } satisfies StoredTrial);
  }

  /** Pass this to a search in `@afml/cv`, and its candidates count too. */
  readonly onTrial = ({ spec, cv, scoring, dataHash, timeRange, returns }: SearchTrial): Promise<void> =>
    this.record({
      source: 'search',
      key: fingerprint([spec, cv, dataHash]),
      label: spec.id,
      spec: { model: spec, cv, scoring } as unknown as Json,
      dataHash,
      range: timeRange,
      time: returns?.time,
      returns: returns?.return,
    });

  async declare(declaration: Declaration): Promise<void> {
    const { label, count, from, to, ...series } = parseOptions(declarationSchema, declaration, 'declare');
    const [time, returns] = [series.time, series.returns].map((values) => values && toFloat64(values));
    if (time && returns?.some((value, row) => !Number.isFinite(value + time[row]) || time[row] < time[row - 1])) {
      throw new AfmlError('bad-input', `The returns of "${label}" have a gap or are out of order`, {
        remedy: 'Give finite returns at ascending times',
      });
    }
    const range = { from: from ?? time?.[0] ?? -Infinity, to: to ?? time?.at(-1) ?? Infinity };
    await this.record({
      source: 'declared',
      key: fingerprint([label, count, range]),
      label,
      count,
      range,
      time,
      returns,
    });
  }

  /** How many trials bear on data in `range`. Their returns are compared on `grid`, the ends of the periods. */
  async count(range: TimeRange, grid: Float64Array): Promise<TrialCount> {
    const periods = thinned(grid, CLUSTERING_PERIODS);
    const measured: { id: string; sums: Float64Array }[] = [];
    let unmeasured = 0;
    for await (const { id, time, returns, count = 1 } of this.select((trial) => overlaps(trial.range, range))) {
      if (returns) measured.push({ id, sums: sumOnGrid(time as Float64Array, returns, periods, grid[0]) });
      else unmeasured += count;
    }
    measured.sort((a, b) => (a.id < b.id ? -1 : 1));

    const now = effectiveTrials(measured.map(({ sums }) => sums));
    const ids = new Set(measured.map(({ id }) => id));
    let reached = 0;
    for await (const [, mark] of this.read<HighWaterMark>('count')) {
      if (mark.trials.every((id) => ids.has(id))) reached = Math.max(reached, mark.effective);
    }
    if (now > reached) {
      const mark: HighWaterMark = { trials: [...ids], effective: now };
      await this.write('count', fingerprint(mark), mark);
    }
    return { total: measured.length + unmeasured, effective: Math.max(1, Math.max(now, reached) + unmeasured) };
  }

  private async write(kind: string, id: string, value: unknown): Promise<void> {
    const name = `${kind}-${id}.afml`;
    if (this.stored.has(name)) return;
    await this.store.write(name, encodeContainer(kind, value));
    this.stored.add(name);
  }

  private async oldestFirst(isWanted: (trial: Heading) => boolean): Promise<StoredTrial[]> {
    const trials: StoredTrial[] = [];
    for await (const trial of this.select(isWanted)) trials.push(trial);
    return trials.sort((a, b) => a.recordedAt - b.recordedAt || (a.id < b.id ? -1 : 1));
  }

  private async *select(isWanted: (trial: Heading) => boolean): AsyncGenerator<StoredTrial> {
    const mayBeWanted = (name: string): boolean => {
      const heading = this.headings.get(name);
      return !heading || isWanted(heading);
    };
    for await (const [name, trial] of this.read<StoredTrial>('trial', mayBeWanted)) {
      this.headings.set(name, { key: trial.key, range: trial.range });
      if (isWanted(trial)) yield trial;
    }
  }

  /** A damaged file is an error: skipping it would quietly flatter every later verdict. */
  private async *read<Value>(
    kind: string,
    isWanted = (_name: string): boolean => true,
  ): AsyncGenerator<[string, Value]> {
    const names = (await this.store.list()).filter((name) => FILE_NAME.exec(name)?.[1] === kind && isWanted(name));
    while (names.length > 0) {
      const batch = names.splice(0, FILES_AT_ONCE);
      const files = await Promise.all(batch.map((name) => this.store.read(name)));
      for (const [index, name] of batch.entries()) {
        const value = decodeContainer<Value>(files[index], kind, `${this.store.place}/${name}`);
        this.stored.add(name);
        yield [name, value];
      }
    }
  }
}

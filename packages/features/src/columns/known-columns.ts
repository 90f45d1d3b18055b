import {
  AfmlError,
  defineIndicator,
  durationSchema,
  instrumentName,
  isTypedArray,
  lowerBound,
  parseDuration,
  takeRows,
  type Bars,
  type Frame,
} from '@afml/core';
import { z } from 'zod';

const toList = (values: unknown): unknown =>
  Array.isArray(values) || isTypedArray(values)
    ? Array.from<unknown, unknown>(values, (value) =>
        value instanceof Date ? value.getTime() : Number.isNaN(value) ? null : value,
      )
    : values;

const moment = z.union([z.number(), z.iso.datetime({ offset: true })], {
  error: 'expected epoch milliseconds, or a time with its zone such as 2024-03-01T21:00:00Z',
});

const schema = z
  .strictObject({
    time: z.preprocess(toList, z.array(moment).min(1)).describe('When each row became known, in any order.'),
    columns: z
      .record(z.string(), z.preprocess(toList, z.array(z.number().nullable())))
      .describe('The values by name, one for each time. A missing one leaves the value before it in force.'),
    instrument: z.array(z.string()).optional().describe("Each row's instrument. Without it, rows apply to all."),
    aggregate: z
      .enum(['last', 'sum'])
      .default('last')
      .describe('The latest value, or the sum of those since the previous bar.'),
    maxAge: durationSchema.optional().describe('How long a value stays in force. By default until the next.'),
    fillValue: z.number().optional().describe('The value while none is in force: 0 for calls. By default NaN.'),
  })
  .superRefine(({ time, columns, instrument, aggregate, maxAge, fillValue }, context) => {
    const refuse = (message: string): void => context.addIssue({ code: 'custom', message });
    if (Object.keys(columns).length === 0) refuse('give at least one column');
    for (const [name, { length }] of [...Object.entries(columns), ['instrument', instrument ?? time] as const]) {
      if (length !== time.length) refuse(`"${name}" has ${length} values for ${time.length} times`);
    }
    if (aggregate === 'sum' && (maxAge ?? fillValue) !== undefined) refuse('a sum takes neither maxAge nor fillValue');
  });

type Settings = z.output<typeof schema>;

/** One column's rows for one instrument, in order of time. */
interface Releases {
  time: Float64Array;
  values: Float64Array;
}

/** Sorted once for each set of options, and kept out of the state so that snapshots stay small. */
const sortedReleases = new WeakMap<Settings, Map<string, Releases[]>>();

function sortReleases({ time, columns, instrument }: Settings): Map<string, Releases[]> {
  const times = Float64Array.from(time, (value) => (typeof value === 'string' ? Date.parse(value) : value));
  const groups = new Map<string, number[]>();
  for (const row of [...times.keys()].sort((a, b) => times[a] - times[b])) {
    const name = instrument?.[row] ?? '';
    if (!groups.get(name)?.push(row)) groups.set(name, [row]);
  }
  const releasesOf = (rows: number[]): Releases[] =>
    Object.values(columns).map((values) => {
      const given = rows.filter((row) => values[row] !== null);
      return { time: takeRows(times, given), values: Float64Array.from(given, (row) => values[row] as number) };
    });
  return new Map([...groups].map(([name, rows]) => [name, releasesOf(rows)]));
}

function releasesFor(options: Settings, chunk: Bars): Releases[] {
  const sorted = sortedReleases.get(options) ?? sortReleases(options);
  sortedReleases.set(options, sorted);
  const none = { time: new Float64Array(0), values: new Float64Array(0) };
  const name = options.instrument ? instrumentName(chunk, chunk.instrument?.[0] ?? 0) : '';
  if (options.instrument && !chunk.instruments) {
    throw new AfmlError('bad-input', 'The known columns name instruments, and the bars name none.', {
      option: 'instrument',
      remedy: "Leave out instrument, and pass only this instrument's rows.",
    });
  }
  return sorted.get(name) ?? Object.keys(options.columns).map(() => none);
}

/** As milliseconds, this is April 1970. Epoch seconds stay under it until the year 2286, and so do days and YYYYMMDD. */
const SMALL_TIME = 1e10;
/** As milliseconds, this is the year 5138. Epoch microseconds have been over it since 1973. */
const LARGE_TIME = 1e14;

/** Times in a larger unit would all pass for 1970, and so put the last value on every bar. In a smaller one, on none. */
function refuseOtherUnits({ time }: Releases, barTimes: Float64Array): void {
  const last = time[time.length - 1];
  const farthest = Math.max(Math.abs(barTimes[0]), Math.abs(barTimes[barTimes.length - 1]));
  const tooSmall = last > 0 && last < SMALL_TIME && farthest > 10 * SMALL_TIME;
  if (!tooSmall && !(last > LARGE_TIME && farthest < LARGE_TIME)) return;
  const unit = tooSmall ? 'epoch seconds or a date written as a number' : 'epoch microseconds or nanoseconds';
  throw new AfmlError('bad-input', `The known columns end at time ${last}, which looks like ${unit}.`, {
    option: 'time',
    remedy: 'Give epoch milliseconds, Dates, or ISO times with a zone.',
  });
}

function join(
  { time, values }: Releases,
  barTimes: Float64Array,
  previousTime: number,
  options: Settings,
): Float64Array {
  const { aggregate, fillValue = NaN } = options;
  const maxAge = options.maxAge === undefined ? Infinity : parseDuration(options.maxAge);
  const joined = new Float64Array(barTimes.length);
  let next = lowerBound(time, previousTime);
  while (time[next] <= previousTime) next++;
  for (let i = 0; i < joined.length; i++) {
    let total = 0;
    while (next < time.length && time[next] <= barTimes[i]) total += values[next++];
    // What came before the first bar belongs to no bar.
    if (aggregate === 'sum') joined[i] = i === 0 && previousTime === -Infinity ? NaN : total;
    else joined[i] = next > 0 && barTimes[i] - time[next - 1] <= maxAge ? values[next - 1] : fillValue;
  }
  return joined;
}

/**
 * {@link joinKnown} as an indicator: a feature, or with one column of calls a primary rule. The values are part of its
 * spec, so a study that holds it is complete, and other values make another trial.
 */
export const KnownColumns = defineIndicator({
  id: 'known-columns',
  version: 1,
  description: 'Your own columns, joined to the bars by the time each value was known.',
  module: import.meta.url,
  schema,
  outputs: ({ columns }) => Object.keys(columns),
  needs: () => ['time'],
  warmUp: ({ aggregate }) => Number(aggregate === 'sum'),
  init: () => ({ time: -Infinity }),
  step(state, chunk, options) {
    const columns = releasesFor(options, chunk).map((releases) => {
      refuseOtherUnits(releases, chunk.time);
      return join(releases, chunk.time, state.time, options);
    });
    state.time = chunk.time[chunk.time.length - 1];
    return columns;
  },
});

export interface Known extends Omit<z.input<typeof schema>, 'time' | 'columns'> {
  time: ArrayLike<number | string | Date>;
  columns: Record<string, ArrayLike<number | null>>;
}

/**
 * Gives each bar the latest of your own values (fundamentals, sentiment, a manager's calls) that was known when the bar
 * closed. `time` is when a value was published, not the period it describes. Of rows with one time, the last counts.
 */
export function joinKnown(bars: Bars, known: Known): Frame {
  const joined = new KnownColumns(known).transform(bars);
  const named = new Set(known.instrument);
  if (named.size === 0 || !bars.instruments || bars.instruments.some((name) => named.has(name))) return joined;
  throw new AfmlError(
    'bad-input',
    `None of the known columns' instruments, such as "${known.instrument?.[0]}", is in the bars.`,
    {
      option: 'instrument',
      remedy: `Spell them as the bars do, such as "${bars.instruments[0]}".`,
    },
  );
}

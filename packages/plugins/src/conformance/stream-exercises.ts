import {
  AfmlError,
  type Bars,
  type BarSampler,
  type EventFilter,
  type Indicator,
  type Labeler,
  type LabelerDefinition,
  type LabelOptions,
  lowerBound,
  rowCount,
  type Signals,
  type Sizer,
  type Snapshot,
  type Stream,
  type Table,
  type Ticks,
} from '@afml/core';
import { auditLookAhead } from '@afml/core/audit';
import type { z } from 'zod';
import { type Output, outputOf } from './compare.js';
import { type Exercise, type Feed, namedColumns } from './exercise.js';
import { sampleBars, sampleSignals, sampleTicks } from './samples.js';

function feedOf<Chunk, Result>(
  subject: { stream(snapshot?: Snapshot): Stream<Chunk, Result> },
  input: Table,
  read: (result: Result, chunk: Table) => Output,
  chunkOf = (chunk: Table): Chunk => chunk as Chunk,
): Feed {
  return {
    input,
    open(snapshot) {
      const stream = subject.stream(snapshot);
      return { push: (chunk) => read(stream.push(chunkOf(chunk)), chunk), snapshot: () => stream.snapshot() };
    },
  };
}

/** Sums each column into the input row at which it became known, which is the shape that the audit takes. */
function byKnownRow(output: Output, knownAt: ArrayLike<number>, rows: number): Output {
  const placed: Output = {};
  for (const [name, values] of Object.entries(output)) {
    placed[name] = new Float64Array(rows);
    values.forEach((value, index) => (placed[name][knownAt[index]] += value));
  }
  return placed;
}

const barColumns = ({ notes: _notes, ...bars }: Bars): Output => outputOf(bars);

export const bars: Exercise<BarSampler, Ticks> = {
  tolerance: 0,
  sample: ({ rows, seed }) => sampleTicks({ rows: 5 * rows, seed }),
  run: (sampler, ticks) => barColumns(sampler.transform(ticks)),
  feed: (sampler, ticks) => feedOf(sampler, ticks, barColumns),
  leak: (sampler, ticks, audit) =>
    auditLookAhead(
      (given: Ticks) => {
        const made = barColumns(sampler.transform(given));
        const knownAt = made.time.map((time) => lowerBound(given.time, time));
        return byKnownRow(made, knownAt, given.time.length);
      },
      ticks,
      audit,
    ).leak?.message,
};

export const indicator: Exercise<Indicator, Bars> = {
  tolerance: 1e-9,
  sample: sampleBars,
  run: (subject, input) => namedColumns(subject.transform(input)),
  feed: (subject, input) => feedOf(subject, input, namedColumns),
  leak: (subject, input, audit) => auditLookAhead(subject, input, audit).leak?.message,
};

const eventTimes = (positions: Int32Array, chunk: Table): Output => ({
  time: Float64Array.from(positions, (position) => (chunk as Bars).time[position]),
});

export const events: Exercise<EventFilter, Bars> = {
  tolerance: 0,
  sample: sampleBars,
  run: (filter, input) => eventTimes(filter.detect(input), input),
  feed: (filter, input) => feedOf(filter, input, eventTimes),
  leak: (filter, input, audit) => auditLookAhead(filter, input, audit).leak?.message,
};

/** A bet on every bar. A labeler that follows trades gets one for each bar, so that they agree with any bars. */
function betsOn(subject: Labeler, { time, close }: Bars): Pick<LabelOptions, 'target' | 'ticks'> {
  const definition = subject.definition as LabelerDefinition<z.ZodType, unknown>;
  const ticks = { time, price: close, size: close.map(() => 1) };
  return { target: 0.005, ...(definition.needsTicks?.(subject.options) && { ticks }) };
}

function labelColumns(subject: Labeler, input: Bars): Output {
  const { start, end, return: earned, label, exit } = subject.label(input, betsOn(subject, input));
  return outputOf({ start, end, return: earned, label, exit });
}

export const labeler: Exercise<Labeler, Bars> = {
  tolerance: 0,
  sample: sampleBars,
  run: labelColumns,
  feed(subject, input) {
    if (!subject.trackable) return undefined;
    return feedOf(subject, input, outputOf, (chunk) => ({ bars: chunk as Bars, ...betsOn(subject, chunk as Bars) }));
  },
  /** A label may look ahead as far as its own end, which is as far as purging protects. */
  leak(subject, input, audit) {
    const rows = rowCount(input);
    const labelsByEnd = (given: Bars): Output => {
      // Cutting bars off rightly drops the bets whose horizon passes the cut, so only altered futures are tried.
      if (rowCount(given) < rows)
        throw new AfmlError('not-enough-data', 'The bars are cut off', { remedy: 'Alter them' });
      const labels = labelColumns(subject, given);
      return byKnownRow(labels, labels.end, rows);
    };
    const message = auditLookAhead(labelsByEnd, input, audit).leak?.message;
    return message && `among the labels that end on each row, ${message}`;
  },
};

const sizeColumn = (size: Float64Array): Output => outputOf({ size });

export const sizer: Exercise<Sizer, Table> = {
  tolerance: 1e-9,
  sample: sampleSignals,
  run: (subject, signals) => sizeColumn(subject.size(signals as Signals)),
  feed: (subject, signals) => feedOf(subject, signals, sizeColumn),
  leak: (subject, signals, audit) =>
    auditLookAhead((given: Table) => sizeColumn(subject.size(given as Signals)), signals, audit).leak?.message,
};

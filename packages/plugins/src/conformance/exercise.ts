import type { Component, Snapshot, Table } from '@afml/core';
import type { Output } from './compare.js';
import type { Sampling } from './samples.js';

/** A component that takes its input a few rows at a time. */
export interface Feed {
  input: Table;
  open(snapshot?: Snapshot): { push(chunk: Table): Output; snapshot?(): Snapshot };
}

/** How the kit runs one kind of component. A check applies only to the kinds that have the member that it needs. */
export interface Exercise<Subject = Component, Input = unknown> {
  /** The share of a column's size by which chunking, or later data, may move a value through rounding alone. */
  tolerance: number;
  sample(sampling: Sampling): Input;
  run(subject: Subject, input: Input): Output;
  /** The weights that a dataset keeps for every later fit. */
  weightsOf?(input: Input): Float64Array;
  feed?(subject: Subject, input: Input): Feed | undefined;
  /** These give what is wrong, in words, or undefined. */
  weightFault?(subject: Subject, input: Input): string | undefined;
  savingFault?(subject: Subject, input: Input): string | undefined;
  leak?(subject: Subject, input: Input, audit: { cuts: number; seed: number; tolerance: number }): string | undefined;
}

export const namedColumns = ({
  names,
  columns,
}: {
  names: readonly string[];
  columns: readonly Float64Array[];
}): Output => Object.fromEntries(names.map((name, index) => [name, columns[index].slice()]));

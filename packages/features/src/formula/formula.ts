import { parseOptions } from '@afml/core';
import { z } from 'zod';
import { padStart } from '../window/history.js';
import { alignedInputs, firstCompleteRow, requireFinite, requireRows, type Named } from './checks.js';

export type Strict<Shape extends z.ZodRawShape> = z.ZodObject<Shape, z.core.$strict>;
export type Parsed<Shape extends z.ZodRawShape> = z.output<Strict<Shape>>;

/** A causal computation on series: the one implementation behind a function on arrays and its indicator. */
export interface Formula<Shape extends z.ZodRawShape, State> {
  /** The function's name, and the stem of the indicator's output names. */
  name: string;
  options: Shape;
  /** Says what is wrong when options that are valid alone do not go together. */
  conflict?(options: Parsed<Shape>): string | undefined;
  /** The option values that go into output names. */
  tags(options: Parsed<Shape>): (number | string)[];
  /** Names the outputs when there are several. */
  parts?(options: Parsed<Shape>): readonly string[];
  warmUp(options: Parsed<Shape>): number;
  /** How many bars can affect a value, where that is more than the warm-up and the bar itself. */
  memory?(options: Parsed<Shape>): number;
  init(options: Parsed<Shape>): State;
  /** Sees finite values only: the inputs' own warm-up is cut off first. */
  step(state: State, inputs: Float64Array[], options: Parsed<Shape>): Float64Array[];
}

/** What the user may pass to a formula's function. */
export type OptionsOf<F extends { options: z.ZodRawShape }> = z.input<Strict<F['options']>>;

export function formula<Shape extends z.ZodRawShape, State>(definition: Formula<Shape, State>): Formula<Shape, State> {
  return definition;
}

/** The formula's options with `extra` ones, and its rule on how they combine. */
export function schemaOf<Shape extends z.ZodRawShape, State, Extra extends z.ZodRawShape>(
  { options, conflict }: Formula<Shape, State>,
  extra: Extra,
): Strict<Shape & Extra> {
  const schema = z.strictObject({ ...options, ...extra }) as unknown as Strict<Shape & Extra>;
  if (!conflict) return schema;
  return schema.superRefine((parsed, context) => {
    const message = conflict(parsed as Parsed<Shape>);
    if (message) context.addIssue({ code: 'custom', message });
  });
}

export interface Progress<State> {
  rows: number;
  started: boolean;
  state: State;
}

export function begin<Shape extends z.ZodRawShape, State>(
  of: Formula<Shape, State>,
  options: Parsed<Shape>,
): Progress<State> {
  return { rows: 0, started: false, state: of.init(options) };
}

/** Runs one chunk: skips the inputs' warm-up, checks the rest, and gives outputs as long as the chunk. */
export function advance<Shape extends z.ZodRawShape, State>(
  of: Formula<Shape, State>,
  progress: Progress<State>,
  inputs: Float64Array[],
  options: Parsed<Shape>,
): Float64Array[] {
  const rows = inputs[0].length;
  const skipped = progress.started ? 0 : firstCompleteRow(inputs);
  const complete = skipped === 0 ? inputs : inputs.map((input) => input.subarray(skipped));
  for (const input of complete) requireFinite(of.name, input, progress.rows + skipped);
  const outputs = of.step(progress.state, complete, options);
  progress.rows += rows;
  progress.started ||= skipped < rows;
  return skipped === 0 ? outputs : outputs.map((output) => padStart(output, rows));
}

/** Building a schema costs more than most formulas do. */
const schemas = new WeakMap<object, z.ZodObject>();

/** The batch call: the stream on one chunk, which must be long enough to give a value. */
export function evaluate<Shape extends z.ZodRawShape, State>(
  of: Formula<Shape, State>,
  named: Named,
  given: unknown,
): Float64Array[] {
  const schema = schemas.get(of) ?? schemaOf(of, {});
  schemas.set(of, schema);
  const options = parseOptions(schema, given, of.name) as Parsed<Shape>;
  const inputs = alignedInputs(of.name, named);
  requireRows(
    `${of.name}(${of.tags(options).join(', ')})`,
    of.warmUp(options) + 1,
    inputs[0].length - firstCompleteRow(inputs),
  );
  return advance(of, begin(of, options), inputs, options);
}

import type { z } from 'zod';
import { isTypedArray } from '../columns/arrays.js';
import { BAR_COLUMNS, type BarColumn, type Bars } from '../columns/market.js';
import { assertLoaded, blame, blamingPlugin, type Component, type Definition } from '../components/component.js';
import { AfmlError } from '../errors/error.js';
import type { Indicator } from './indicator.js';

export const SERIES_NAMES = [...BAR_COLUMNS, 'logClose'] as const;

/** A series over the bars: one of their columns, the log of the close, a constant, or an indicator's outputs. */
export type SeriesInput = (typeof SERIES_NAMES)[number] | number | Indicator;

/** What indicators and event filters share: a state that steps over one instrument's bars. */
export interface BarStepDefinition<Schema extends z.ZodType, State, Output> extends Definition<Schema> {
  /** The columns that `step` reads besides `time` and `close`. */
  needs?(options: z.output<Schema>): readonly BarColumn[];
  /** The series that `step` receives, in order. An indicator contributes each of its outputs. */
  inputs?(options: z.output<Schema>): readonly SeriesInput[];
  /** Plain data only, so that it can be snapshotted. */
  init(options: z.output<Schema>): State;
  /** Changes `state` in place. It must neither change nor keep `bars` and `inputs`. */
  step(state: State, bars: Bars, options: z.output<Schema>, inputs: Float64Array[]): Output;
}

export interface StepState {
  own: unknown;
  inputs: (StepState | null)[];
}

export interface Stepper<Output> {
  init(): StepState;
  step(state: StepState, bars: Bars): Output;
}

const definitionOf = (component: Component): BarStepDefinition<z.ZodType, unknown, unknown> =>
  component.definition as BarStepDefinition<z.ZodType, unknown, unknown>;

const inputsOf = (component: Component): readonly SeriesInput[] =>
  definitionOf(component).inputs?.(component.options) ?? [];

export const indicatorInputsOf = (component: Component): Indicator[] =>
  inputsOf(component).filter((input) => typeof input === 'object');

/** Every bar column that a component, or an indicator that feeds it, reads. */
export function columnsNeededBy(component: Component): BarColumn[] {
  const fromInputs = inputsOf(component).flatMap((input): readonly BarColumn[] => {
    if (typeof input === 'object') return input.needs;
    return typeof input === 'number' || input === 'logClose' ? [] : [input];
  });
  return [...new Set([...(definitionOf(component).needs?.(component.options) ?? []), ...fromInputs])];
}

function requireColumn(bars: Bars, column: BarColumn, user: string): Float64Array {
  const values = bars?.[column];
  if (isTypedArray(values) && values.length === bars.close?.length) return values;
  if (bars?.close === undefined) {
    throw new AfmlError('bad-input', `${user} takes bars, which have a "close" column`, {
      remedy: 'Pass the whole of what a bar sampler gives, or "await readBars(file)", not trades or one column',
    });
  }
  throw new AfmlError('bad-input', `${user} needs "${column}" for every bar, and these bars do not have it`, {
    remedy: `Use bars that have "${column}" (bars built from trades have every column), or leave ${user} out`,
  });
}

function logClose({ close }: Bars, user: string): Float64Array {
  const logs = new Float64Array(close.length);
  for (let row = 0; row < logs.length; row++) {
    if (close[row] <= 0) {
      throw new AfmlError('bad-input', `${user} takes logarithms, and bar ${row} closes at ${close[row]}`, {
        value: close[row],
        remedy: 'Use positive prices; for futures, roll by ratio or use the rolled returns',
      });
    }
    logs[row] = Math.log(close[row]);
  }
  return logs;
}

/** Refuses a chunk before any state has moved. */
export function checkBars(bars: Bars, needs: readonly BarColumn[], component: Component): void {
  const close = requireColumn(bars, 'close', component.id);
  for (const column of needs) {
    if (bars[column]?.length !== close.length) requireColumn(bars, column, firstToNeed(component, column));
  }
  for (let row = 0; row < close.length; row++) {
    if (!Number.isFinite(close[row])) {
      throw new AfmlError('bad-input', `Bar ${row} closes at ${close[row]}`, {
        remedy: 'Drop the bars that have no price',
      });
    }
  }
}

function firstToNeed(component: Component, column: BarColumn): string {
  if (definitionOf(component).needs?.(component.options).includes(column)) return component.id;
  const inner = indicatorInputsOf(component).find(({ needs }) => needs.includes(column));
  return inner ? firstToNeed(inner, column) : component.id;
}

function inputStepper(input: SeriesInput, user: string): Stepper<Float64Array[]> {
  if (typeof input === 'object') return indicatorStepper(input);
  const read = (bars: Bars): Float64Array => {
    if (typeof input === 'number') return new Float64Array(bars.close.length).fill(input);
    return input === 'logClose' ? logClose(bars, user) : requireColumn(bars, input, user);
  };
  return { init: () => null as never, step: (_, bars) => [read(bars)] };
}

/** Steps a component together with the indicators that feed it. */
export function stepperOf<Output>(component: Component): Stepper<Output> {
  assertLoaded(component);
  const definition = definitionOf(component);
  const { id, options } = component;
  const feeders = inputsOf(component).map((input) => inputStepper(input, id));
  return {
    init: () => ({
      own: blamingPlugin(id, () => definition.init(options)),
      inputs: feeders.map((feeder) => feeder.init()),
    }),
    step(state, bars): Output {
      const inputs: Float64Array[] = [];
      for (let i = 0; i < feeders.length; i++) inputs.push(...feeders[i].step(state.inputs[i] as StepState, bars));
      try {
        return definition.step(state.own, bars, options, inputs) as Output;
      } catch (error) {
        throw blame(id, error);
      }
    },
  };
}

export function indicatorStepper(indicator: Indicator): Stepper<Float64Array[]> {
  const stepper = stepperOf<Float64Array | Float64Array[]>(indicator);
  const width = indicator.outputs.length;
  return {
    init: stepper.init,
    step(state, bars): Float64Array[] {
      const output = stepper.step(state, bars);
      const columns = Array.isArray(output) ? output : [output];
      if (
        columns.length !== width ||
        columns.some((column) => !isTypedArray(column) || column.length !== bars.close.length)
      ) {
        throw blame(
          indicator.id,
          new TypeError(`step must return ${width} Float64Array(s), with one value for each bar`),
        );
      }
      return columns;
    },
  };
}

import { z } from 'zod';
import { Frame } from '../columns/frame.js';
import { rowsByCode } from '../columns/instruments.js';
import type { BarColumn, Bars } from '../columns/market.js';
import { componentClass } from '../components/component-class.js';
import { componentOption } from '../components/component-option.js';
import type { AnyOptions, Component, ComponentClass } from '../components/component.js';
import { AfmlError } from '../errors/error.js';
import {
  type BarStepDefinition,
  columnsNeededBy,
  indicatorInputsOf,
  indicatorStepper,
  SERIES_NAMES,
} from './bar-inputs.js';
import { barStepStream } from './bar-step-stream.js';
import type { InstrumentResult, Snapshot, Stream } from './stream.js';

export interface IndicatorDefinition<Schema extends z.ZodType, State> extends BarStepDefinition<
  Schema,
  State,
  Float64Array | Float64Array[]
> {
  /** The names of the columns that `step` returns. */
  outputs(options: z.output<Schema>): readonly string[];
  /** How many leading values are NaN, not counting the warm-up of its inputs. */
  warmUp?(options: z.output<Schema>): number;
  /** How many past bars matter to a value, if that differs from the warm-up. */
  memory?(options: z.output<Schema>): number;
}

/** A causal series over bars: a feature, a volatility target or a primary rule. */
export interface Indicator<Options = unknown, Input = AnyOptions> extends Component<'indicator', Options, Input> {
  readonly outputs: readonly string[];
  /** These three include the indicators that feed this one. */
  readonly needs: readonly BarColumn[];
  readonly warmUp: number;
  readonly memory: number;
  /** One row for each bar, NaN during warm-up. Each instrument is computed on its own. */
  transform(bars: Bars): Frame;
  stream(snapshot?: Snapshot): Stream<Bars, Frame>;
}

/** The schema of an option that names a series: a column of the bars, `'logClose'`, or another indicator. */
export const seriesOption = z.union([z.enum(SERIES_NAMES), componentOption('indicator')]);

function scatter(
  parts: InstrumentResult<Float64Array[]>[],
  outputs: readonly string[],
  length: number,
): Float64Array[] {
  return outputs.map((_, output) => {
    const column = new Float64Array(length);
    for (const { rows, result } of parts) for (let i = 0; i < rows.length; i++) column[rows[i]] = result[output][i];
    return column;
  });
}

function checkWarmUp(indicator: Indicator, bars: Bars): void {
  const longest = bars.instrument
    ? rowsByCode(bars.instrument).reduce((most, rows) => Math.max(most, rows.length), 0)
    : bars.close.length;
  const tooSlow = (candidate: Indicator): boolean => candidate.warmUp > 0 && candidate.warmUp >= longest;
  if (!tooSlow(indicator)) return;
  const culprit = indicatorInputsOf(indicator).find(tooSlow) ?? indicator;
  throw new AfmlError(
    'not-enough-data',
    `${culprit.id} (${culprit.outputs[0]}) needs ${culprit.warmUp + 1} bars for its first value, and the data has ${longest}`,
    {
      remedy: 'Shorten its window, or supply more bars',
    },
  );
}

const greatest = (values: number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

/** Defines an indicator by a state and a step over a chunk of bars. Batch calls, snapshots and instruments follow. */
export function defineIndicator<Schema extends z.ZodType, State>(
  definition: IndicatorDefinition<Schema, State>,
): ComponentClass<Indicator<z.output<Schema>, z.input<Schema>>, z.input<Schema>> {
  type Self = Indicator<z.output<Schema>>;
  return componentClass('indicator', definition, {
    get outputs(): readonly string[] {
      return definition.outputs((this as Self).options);
    },
    get needs(): readonly BarColumn[] {
      return columnsNeededBy(this as Self);
    },
    get warmUp(): number {
      const self = this as Self;
      return (definition.warmUp?.(self.options) ?? 0) + greatest(indicatorInputsOf(self).map(({ warmUp }) => warmUp));
    },
    get memory(): number {
      const self = this as Self;
      const own = definition.memory?.(self.options) ?? definition.warmUp?.(self.options) ?? 0;
      return own + greatest(indicatorInputsOf(self).map(({ memory }) => memory));
    },
    stream(snapshot?: Snapshot): Stream<Bars, Frame> {
      const { outputs } = this;
      const stream = barStepStream(
        this,
        indicatorStepper(this),
        (parts, rows) => scatter(parts, outputs, rows),
        snapshot,
      );
      return { ...stream, push: (bars) => new Frame(outputs, stream.push(bars), bars.close.length) };
    },
    transform(bars: Bars): Frame {
      const values = this.stream().push(bars);
      checkWarmUp(this, bars);
      return values;
    },
  });
}

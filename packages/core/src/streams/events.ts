import type { z } from 'zod';
import { concatRows, type Numbers, takeRows } from '../columns/arrays.js';
import type { BarColumn, Bars } from '../columns/market.js';
import { componentClass } from '../components/component-class.js';
import type { AnyOptions, Component, ComponentClass } from '../components/component.js';
import { type BarStepDefinition, columnsNeededBy, stepperOf } from './bar-inputs.js';
import { barStepStream } from './bar-step-stream.js';
import type { InstrumentResult, Snapshot, Stream } from './stream.js';

/** `step` returns the ascending positions, within its chunk, of the bars that are events. */
export type EventsDefinition<Schema extends z.ZodType, State> = BarStepDefinition<Schema, State, Numbers>;

/** Picks the bars at which a bet is worth considering. */
export interface EventFilter<Options = unknown, Input = AnyOptions> extends Component<'events', Options, Input> {
  readonly needs: readonly BarColumn[];
  /** The rows of the bars that are events, ascending. */
  detect(bars: Bars): Int32Array;
  /** Each push gives positions within its own chunk. */
  stream(snapshot?: Snapshot): Stream<Bars, Int32Array>;
}

const mergeEvents = (parts: InstrumentResult<Numbers>[]): Numbers =>
  concatRows([new Int32Array(0), ...parts.map(({ rows, result }) => takeRows(rows, result))]).sort();

export function defineEvents<Schema extends z.ZodType, State>(
  definition: EventsDefinition<Schema, State>,
): ComponentClass<EventFilter<z.output<Schema>, z.input<Schema>>, z.input<Schema>> {
  return componentClass('events', definition, {
    get needs(): readonly BarColumn[] {
      return columnsNeededBy(this as EventFilter);
    },
    stream(snapshot?: Snapshot): Stream<Bars, Int32Array> {
      const stream = barStepStream(this, stepperOf<Numbers>(this), mergeEvents, snapshot);
      return {
        ...stream,
        push(bars) {
          const positions = stream.push(bars);
          return positions instanceof Int32Array ? positions : Int32Array.from(positions);
        },
      };
    },
    detect(bars: Bars): Int32Array {
      return this.stream().push(bars);
    },
  });
}

import type { z } from 'zod';
import { concatRows, type Numbers, takeRows } from '../columns/arrays.js';
import type { BarColumn, Bars } from '../columns/market.js';
import { componentClass } from '../components/component-class.js';
import type { AnyOptions, Component, ComponentClass } from '../components/component.js';
import { type BarStepDefinition, checkBars, columnsNeededBy, stepperOf } from './bar-inputs.js';
import { byInstrument, InstrumentStates, type Snapshot, type Stream } from './stream.js';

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

export function defineEvents<Schema extends z.ZodType, State>(
  definition: EventsDefinition<Schema, State>,
): ComponentClass<EventFilter<z.output<Schema>, z.input<Schema>>, z.input<Schema>> {
  return componentClass('events', definition, {
    get needs(): readonly BarColumn[] {
      return columnsNeededBy(this as EventFilter);
    },
    stream(snapshot?: Snapshot): Stream<Bars, Int32Array> {
      const { needs } = this;
      const stepper = stepperOf<Numbers>(this);
      const states = new InstrumentStates(this, stepper.init, snapshot);
      return {
        push: (bars) => {
          checkBars(bars, needs, this);
          if (bars.close.length === 0) return new Int32Array(0);
          const positions = byInstrument(states, bars, stepper.step, (parts) =>
            concatRows(parts.map(({ rows, result }) => takeRows(rows, result))).sort(),
          );
          return positions instanceof Int32Array ? positions : Int32Array.from(positions);
        },
        snapshot: () => states.snapshot(),
      };
    },
    detect(bars: Bars): Int32Array {
      return this.stream().push(bars);
    },
  });
}

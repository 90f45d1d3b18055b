import type { z } from 'zod';
import type { Numbers } from '../columns/arrays.js';
import { componentClass } from '../components/component-class.js';
import {
  type AnyOptions,
  blame,
  blamingPlugin,
  type Component,
  type ComponentClass,
  type Definition,
} from '../components/component.js';
import { AfmlError } from '../errors/error.js';
import { InstrumentStates, type Snapshot, type Stream } from './stream.js';

/** One instrument's calls, in the order in which they were made. */
export interface Signals {
  /** +1 long, −1 short, 0 no call. */
  side: Float64Array;
  /** The probability that the call is right. */
  probability: Float64Array;
  /** How many classes the probability was shared among. Default 2. */
  classCount?: number;
  /** The bets open on each side when the call was made, itself included. */
  activeLong?: Numbers;
  activeShort?: Numbers;
}

export interface SizerDefinition<Schema extends z.ZodType, State> extends Definition<Schema> {
  init(options: z.output<Schema>): State;
  /** A signed size from −1 to 1 for each signal. */
  step(state: State, signals: Signals, options: z.output<Schema>): Float64Array;
}

/** Turns calls into signed bet sizes, from past calls alone. */
export interface Sizer<Options = unknown, Input = AnyOptions> extends Component<'sizer', Options, Input> {
  size(signals: Signals): Float64Array;
  stream(snapshot?: Snapshot): Stream<Signals, Float64Array>;
}

export function defineSizer<Schema extends z.ZodType, State>(
  definition: SizerDefinition<Schema, State>,
): ComponentClass<Sizer<z.output<Schema>, z.input<Schema>>, z.input<Schema>> {
  return componentClass('sizer', definition, {
    stream(snapshot?: Snapshot): Stream<Signals, Float64Array> {
      const states = new InstrumentStates(this, () => definition.init(this.options), snapshot);
      return {
        push: (signals) => {
          if (signals.side.length !== signals.probability.length) {
            throw new AfmlError(
              'bad-input',
              `There are ${signals.side.length} sides for ${signals.probability.length} probabilities`,
              {
                remedy: 'Give one of each for every signal',
              },
            );
          }
          const sizes = blamingPlugin(this.id, () => definition.step(states.of(''), signals, this.options));
          if (sizes.length === signals.side.length && sizes.every((size) => Math.abs(size) <= 1)) return sizes;
          throw blame(this.id, new RangeError('step must return one size from −1 to 1 for each signal'));
        },
        snapshot: () => states.snapshot(),
      };
    },
    size(signals: Signals): Float64Array {
      return this.stream().push(signals);
    },
  });
}

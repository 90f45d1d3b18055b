import type { z } from 'zod';
import type { Ticks } from '../columns/market.js';
import { componentClass } from '../components/component-class.js';
import type { AnyOptions, Component, ComponentClass } from '../components/component.js';
import type { Snapshot } from '../streams/stream.js';
import { BarAggregator, type BarStream } from './bar-stream.js';
import type { BarsDefinition } from './definition.js';
import type { SampledBars } from './bar-list.js';

/** Groups ticks into bars. */
export interface BarSampler<Options = unknown, Input = AnyOptions> extends Component<'bars', Options, Input> {
  /** The finished bars. A note counts the trades left over, which `stream().pending()` shows as a bar. */
  transform(ticks: Ticks): SampledBars;
  stream(snapshot?: Snapshot): BarStream;
}

/**
 * A kind of bar, from a rule for where one closes.
 *
 * @example
 * const LargeTradeBars = defineBars({
 *   id: 'mine/large-trade-bars',
 *   version: 1,
 *   schema: z.strictObject({ size: z.number().positive() }),
 *   init: () => ({}),
 *   nextClose(_state, ticks, from, to, { size }) {
 *     for (let row = from; row < to; row++) if (ticks.size[row] >= size) return row + 1;
 *     return -1;
 *   },
 * });
 */
export function defineBars<Schema extends z.ZodType, State>(
  definition: BarsDefinition<Schema, State>,
): ComponentClass<BarSampler<z.output<Schema>, z.input<Schema>>, z.input<Schema>> {
  return componentClass('bars', definition, {
    stream(snapshot?: Snapshot): BarStream {
      return new BarAggregator(this, definition, snapshot);
    },
    transform(ticks: Ticks): SampledBars {
      const stream = new BarAggregator(this, definition);
      const bars = stream.pushOnce(ticks);
      const count = stream.pending().ticks.reduce((total, trades) => total + trades, 0);
      if (count === 0) return bars;
      return {
        ...bars,
        notes: [{ code: 'unfinished-bar', message: `The last ${count} trades have not closed a bar yet.`, count }],
      };
    },
  });
}

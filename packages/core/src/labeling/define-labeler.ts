import type { z } from 'zod';
import { instrumentName, soleInstrument } from '../columns/instruments.js';
import type { BarColumn, Bars, Labels, Table } from '../columns/market.js';
import { rowCount } from '../columns/table.js';
import { componentClass } from '../components/component-class.js';
import { blamingPlugin, type ComponentClass } from '../components/component.js';
import { AfmlError } from '../errors/error.js';
import { parseOptions } from '../options/parse-options.js';
import { checkBars } from '../streams/bar-inputs.js';
import { InstrumentStates, type Snapshot, type Stream } from '../streams/stream.js';
import { selectBets } from './bets.js';
import { checkTimeOrder } from '../columns/time-order.js';
import { labelOptionsSchema, trackingChunkSchema } from './checks.js';
import type { Bets, Labeler, LabelerDefinition, LabelOptions, TrackedBets, TrackingChunk } from './contracts.js';
import { labelBets } from './label.js';

const definitionOf = (labeler: Labeler): LabelerDefinition<z.ZodType, unknown> =>
  labeler.definition as LabelerDefinition<z.ZodType, unknown>;

function checkedBets(labeler: Labeler, chunk: TrackingChunk, offset: number): Bets {
  const { id, options } = labeler;
  const definition = definitionOf(labeler);
  checkBars(chunk.bars, ['time', ...labeler.needs], labeler);

  const minTarget = definition.minTarget?.(options);
  if (minTarget !== undefined && chunk.target === undefined) {
    throw new AfmlError('bad-option', `${id} needs a target`, {
      option: 'target',
      remedy: 'Pass a series over the bars, such as their volatility, or one return such as 0.01',
    });
  }
  if ((definition.needsTicks?.(options) ?? false) !== (chunk.ticks !== undefined)) {
    throw new AfmlError('bad-option', `With these options, ${id} ${chunk.ticks ? 'does not read' : 'needs'} ticks`, {
      option: 'ticks',
      remedy: chunk.ticks
        ? 'Leave the ticks out, or set the labeler to follow them'
        : 'Pass the ticks that the bars were built from, or set the labeler to follow the bars',
    });
  }
  return selectBets(chunk, minTarget, offset);
}

/** The bars name the chunk's instrument, or else its ticks do: they may close no bar. */
function instrumentOf({ bars, ticks }: TrackingChunk): string {
  const tables: Table[] = ticks ? [bars, ticks] : [bars];
  const filled = tables.filter((table) => rowCount(table) > 0);
  const names = filled.map((table) => {
    const code = soleInstrument(table);
    return code === undefined ? undefined : instrumentName(table, code);
  });
  if (!names.includes(undefined) && new Set(names.filter(Boolean)).size <= 1) return names.at(0) ?? '';
  throw new AfmlError('bad-input', 'A chunk holds several instruments', {
    remedy: 'Push each instrument on its own; splitByInstrument separates them',
  });
}

function trackingStream(labeler: Labeler, snapshot: Snapshot | undefined): Stream<TrackingChunk, TrackedBets> {
  const { id, options } = labeler;
  const { tracking } = definitionOf(labeler);
  if (!tracking) {
    throw new AfmlError('bad-option', `${id} cannot follow a bet as it happens, because it decides with hindsight`, {
      remedy: 'Use it for training labels only, and end bets by triple barrier or a fixed horizon',
    });
  }
  const init = (): { seen: number; lastTime: number; own: unknown } => ({
    seen: 0,
    lastTime: -Number.MAX_VALUE,
    own: blamingPlugin(id, () => tracking.init(options)),
  });
  const states = new InstrumentStates(labeler, init, snapshot);
  return {
    push: (given) => {
      const chunk = parseOptions(trackingChunkSchema, given, id);
      const { bars, ticks } = chunk;
      const state = states.of(instrumentOf(chunk));
      const bets = checkedBets(labeler, chunk, state.seen);
      const lastTime = checkTimeOrder(bars.time, 'Bar', state.seen, state.lastTime);
      if (ticks) checkTimeOrder(ticks.time, 'Tick');
      const tracked = blamingPlugin(id, () =>
        tracking.step(state.own, { bars, bets, ticks, offset: state.seen }, options),
      );
      state.seen += bars.close.length;
      state.lastTime = lastTime;
      return tracked;
    },
    snapshot: () => states.snapshot(),
  };
}

/**
 * Defines a labeler by how it resolves one instrument's bets. Skipped events, instruments, both sides, times and
 * classes follow: with a side the label is 1 for a gain and otherwise 0, and without one it is the sign of the return.
 */
export function defineLabeler<Schema extends z.ZodType, State>(
  definition: LabelerDefinition<Schema, State>,
): ComponentClass<Labeler<z.output<Schema>, z.input<Schema>>, z.input<Schema>> {
  return componentClass('labeler', definition, {
    get needs(): readonly BarColumn[] {
      return definition.needs?.((this as Labeler<z.output<Schema>>).options) ?? [];
    },
    get trackable(): boolean {
      return definition.tracking !== undefined;
    },
    label(bars: Bars, options?: LabelOptions): Labels {
      const { side, ...given } = parseOptions(labelOptionsSchema, options, this.id);
      const both = side === 'both';
      const bets = checkedBets(this, { ...given, bars, side: both ? undefined : side }, 0);
      return labelBets((input) => definition.resolve(input, this.options), bars, bets, both, given.ticks);
    },
    stream(snapshot?: Snapshot): Stream<TrackingChunk, TrackedBets> {
      return trackingStream(this, snapshot);
    },
  });
}

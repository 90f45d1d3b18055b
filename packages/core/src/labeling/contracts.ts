import type { z } from 'zod';
import type { Numbers } from '../columns/arrays.js';
import type { BarColumn, Bars, Labels, Ticks } from '../columns/market.js';
import type { AnyOptions, Component, Definition } from '../components/component.js';
import type { Snapshot, Stream } from '../streams/stream.js';

export interface LabelOptions {
  /** The rows of the bars on which bets open. Default: every bar. */
  events?: Numbers;
  /** The unit of the barriers, as a simple return: a series over the bars, or one number. NaN skips an event. */
  target?: Numbers | number;
  /**
   * A series over the bars, or one number, whose sign is the side of each bet; 0 or NaN skips an event. With `'both'`
   * the labels have no side, but hold what each side would have returned, and end when the later one does.
   */
  side?: Numbers | number | 'both';
  /** The trades behind the bars, for a labeler that follows them. */
  ticks?: Ticks;
}

/** The next bars of one instrument. `events` are positions in this chunk. Without a side, bets are long. */
export interface TrackingChunk extends Omit<LabelOptions, 'side'> {
  bars: Bars;
  side?: Numbers | number;
}

/** Positions count the instrument's bars from the start of the stream. */
export interface TrackedBets {
  /** In order of start. A barrier that is switched off lies at plus or minus infinity. */
  opened: { start: Int32Array; profitPrice: Float64Array; stopPrice: Float64Array };
  /** In order of end, then of start. The return is signed by the side. */
  closed: { start: Int32Array; end: Int32Array; return: Float64Array; exit: Uint8Array };
}

/** Decides when each bet ends and what it earned. */
export interface Labeler<Options = unknown, Input = AnyOptions> extends Component<'labeler', Options, Input> {
  readonly needs: readonly BarColumn[];
  /** False when a label takes hindsight, so that `stream` refuses. */
  readonly trackable: boolean;
  /** A label for each event that is not skipped and whose horizon lies within the bars, in order of start. */
  label(bars: Bars, options?: LabelOptions): Labels;
  /** Follows bets as bars arrive, and reports each on the bar that ends it. */
  stream(snapshot?: Snapshot): Stream<TrackingChunk, TrackedBets>;
}

/** The events that were not skipped, with one value for each. */
export interface Bets {
  /** Ascending positions in the bars. */
  start: Int32Array;
  /** NaN when no target was given. */
  target: Float64Array;
  /** +1 or −1. Without it, measure the bets as long ones. */
  side?: Float64Array;
}

/** One instrument's bars, with their times checked. A labeler must neither change nor keep any of this. */
export interface LabelerInput {
  bars: Bars;
  bets: Bets;
  ticks?: Ticks;
  /** How many bars came before these. It is 0 outside a stream. */
  offset: number;
}

/** One value for each bet. */
export interface Outcomes {
  /** The last bar that the label depends on, or −1 for no label. */
  end: Int32Array;
  /** A simple return, signed by the side. */
  return: Float64Array;
  /** Values of `Exit`. Default: by time. */
  exit?: Uint8Array;
  /** 1 where the move does not count, so that the label is 0. */
  neutral?: Uint8Array;
  /** The class of a bet without a side. Default: the sign of its return. */
  label?: Float64Array;
}

export interface LabelerDefinition<Schema extends z.ZodType, State> extends Definition<Schema> {
  /** The columns that it reads besides `time` and `close`. */
  needs?(options: z.output<Schema>): readonly BarColumn[];
  needsTicks?(options: z.output<Schema>): boolean;
  /** A number makes the target required, and skips the events whose target is not above it. */
  minTarget?(options: z.output<Schema>): number | undefined;
  resolve(input: LabelerInput, options: z.output<Schema>): Outcomes;
  /** Present when a bet's end can be known as it happens. The state is plain data, changed in place. */
  tracking?: {
    init(options: z.output<Schema>): State;
    step(state: State, input: LabelerInput, options: z.output<Schema>): TrackedBets;
  };
}

declare module '../components/component-option.js' {
  interface ComponentTypes {
    labeler: Labeler;
  }
}

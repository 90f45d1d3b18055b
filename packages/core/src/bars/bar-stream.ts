import { instrumentName } from '../columns/instruments.js';
import type { Ticks } from '../columns/market.js';
import { blame, type Component } from '../components/component.js';
import { pluginOf } from '../components/spec.js';
import { AfmlError } from '../errors/error.js';
import { tickSide } from '../stats/tick-rule.js';
import { InstrumentStates, type Snapshot, type Stream } from '../streams/stream.js';
import { checkTicks, instrumentRunEnd } from './check-ticks.js';
import type { BarsDefinition, SidedTicks } from './definition.js';
import { addSpreads, addTrades, barColumns, emptyBar, finishBar, type OpenBar, type SampledBars } from './open-bar.js';

/** Each push gives the bars that its ticks closed, in the order in which they closed. Treat them as read-only. */
export interface BarStream extends Stream<Ticks, SampledBars> {
  /** The unfinished bar of each instrument that has one, stamped at its latest trade. */
  pending(): SampledBars;
}

interface Progress {
  /** Of the latest trade. */
  time: number;
  price: number;
  tickSide: number;
  bar: OpenBar;
  rule: unknown;
}

const DEFAULT_ROUND_LOT = 10;
/** Few enough rows to stay in the processor's cache between signing, cutting and summing. */
const BLOCK_ROWS = 2048;
/** A rule may close at the same row twice, after one trade and before the next, but not without end. */
const MAX_EMPTY_CLOSES = 100;

export class BarAggregator implements BarStream {
  private readonly definition: BarsDefinition;
  private readonly options: unknown;
  private readonly roundLot: number;
  private readonly states: InstrumentStates<Progress>;
  private sides = new Int8Array(1);
  private closed: OpenBar[] = [];
  private closedCodes: number[] = [];
  /** Shared by all pushes that close no bar, so that live use allocates nothing between bars. */
  private noBars = barColumns([], false);

  constructor(sampler: Component, definition: BarsDefinition, snapshot?: Snapshot) {
    const { options } = sampler;
    this.definition = definition;
    this.options = options;
    this.roundLot = definition.roundLot?.(options) ?? DEFAULT_ROUND_LOT;
    this.states = new InstrumentStates(
      sampler,
      () => ({ time: -Infinity, price: NaN, tickSide: 0, bar: emptyBar(), rule: definition.init(options) }),
      snapshot,
    );
  }

  push(ticks: Ticks): SampledBars {
    try {
      // A refused chunk must leave the stream as it was, so all of it is checked first.
      checkTicks(ticks, this.states);
      this.read(ticks);
    } catch (error) {
      throw blame(this.definition.id, error);
    }
    if (this.closed.length > 0) return this.takeClosed(ticks);
    const { spread, instruments } = this.noBars;
    if (!spread !== !ticks.spread || instruments !== ticks.instruments) this.noBars = this.takeClosed(ticks);
    return this.noBars;
  }

  pending(): SampledBars {
    const open = this.states.entries().filter(([, { bar }]) => bar.ticks > 0);
    const bars = open.map(([, { bar }]) => finishBar({ ...bar }));
    const columns = barColumns(bars, this.noBars.spread !== undefined || bars.some(({ quotes }) => quotes > 0));
    if (open.every(([name]) => name === '')) return columns;
    return { ...columns, instrument: Int32Array.from(open.keys()), instruments: open.map(([name]) => name) };
  }

  snapshot(): Snapshot {
    return this.states.snapshot();
  }

  private read(ticks: Ticks): void {
    const { time, price, size, instrument } = ticks;
    if (this.sides.length < time.length) this.sides = new Int8Array(time.length);
    const sided: SidedTicks = { time, price, size, side: this.sides };
    for (let from = 0; from < time.length;) {
      const code = instrument ? instrument[from] : 0;
      const progress = this.states.of(instrumentName(ticks, code));
      for (const end = instrumentRunEnd(ticks, from); from < end;) {
        const to = Math.min(from + BLOCK_ROWS, end);
        signTrades(progress, ticks, this.sides, from, to);
        this.cut(progress, code, sided, ticks.spread, from, to);
        from = to;
      }
    }
  }

  private cut(
    progress: Progress,
    code: number,
    ticks: SidedTicks,
    spread: Float64Array | undefined,
    from: number,
    to: number,
  ): void {
    const { definition, options } = this;
    for (let emptyCloses = 0; from < to;) {
      const close = definition.nextClose(progress.rule, ticks, from, to, options);
      const end = close === -1 ? to : close;
      emptyCloses = end === from ? emptyCloses + 1 : 0;
      if (!(Number.isInteger(end) && end >= from && end <= to) || emptyCloses > MAX_EMPTY_CLOSES) {
        throw this.misuse(
          `nextClose returned ${close} for rows ${from} to ${to}`,
          'Return −1, or move on to the first row of the next bar',
        );
      }
      const { bar } = progress;
      if (end > from) addTrades(bar, ticks, from, end, this.roundLot);
      if (spread) addSpreads(bar, spread, from, end);
      if (close !== -1 && bar.ticks > 0) this.closeBar(progress, code);
      from = end;
    }
  }

  private closeBar(progress: Progress, code: number): void {
    const { bar } = progress;
    const time = this.definition.closeTime ? this.definition.closeTime(progress.rule, this.options) : bar.time;
    if (!(time >= bar.time)) {
      throw this.misuse(`closeTime returned ${time}`, 'A bar cannot be known before its last trade');
    }
    bar.time = time;
    this.closed.push(finishBar(bar));
    this.closedCodes.push(code);
    progress.bar = emptyBar();
  }

  private takeClosed({ spread, instrument, instruments }: Ticks): SampledBars {
    const bars = barColumns(this.closed, spread !== undefined);
    if (instrument) bars.instrument = Int32Array.from(this.closedCodes);
    if (instruments) bars.instruments = instruments;
    this.closed = [];
    this.closedCodes = [];
    return bars;
  }

  private misuse(problem: string, remedy: string): AfmlError {
    const { id } = this.definition;
    return new AfmlError('plugin', `${id}: ${problem}`, { plugin: pluginOf(id), remedy });
  }
}

function signTrades(progress: Progress, ticks: Ticks, sides: Int8Array, from: number, to: number): void {
  const { price, side: given } = ticks;
  let previous = progress.price;
  let side = progress.tickSide | 0;
  for (let row = from; row < to; row++) {
    side = tickSide(price[row], previous, side);
    previous = price[row];
    sides[row] = given === undefined || given[row] === 0 ? side : given[row];
  }
  progress.time = ticks.time[to - 1];
  progress.price = previous;
  progress.tickSide = side;
}

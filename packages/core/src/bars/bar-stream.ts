import { instrumentName } from '../columns/instruments.js';
import type { Ticks } from '../columns/market.js';
import { blame, type Component } from '../components/component.js';
import { pluginOf } from '../components/spec.js';
import { AfmlError } from '../errors/error.js';
import { InstrumentStates, type Snapshot, type Stream } from '../streams/stream.js';
import { BarList, type SampledBars } from './bar-list.js';
import { checkColumns, checkTicks, instrumentRunEnd } from './check-ticks.js';
import type { BarRoom, BarsDefinition } from './definition.js';
import { addSpreads, addTrades, emptyBar, type OpenBar } from './open-bar.js';
import { type LatestTrade, loadTrades, tradeBlock } from './trade-block.js';

/** Each push gives the bars that its ticks closed, in the order in which they closed. Treat them as read-only. */
export interface BarStream extends Stream<Ticks, SampledBars> {
  /** The unfinished bar of each instrument that has one, stamped at its latest trade. */
  pending(): SampledBars;
  /** How much an instrument can trade before its bar might close, if the kind of bar can tell. */
  room(instrument: string): BarRoom | undefined;
}

interface Progress extends LatestTrade {
  bar: OpenBar;
  rule: unknown;
}

const DEFAULT_ROUND_LOT = 10;
/** A rule may close at the same row twice, after one trade and before the next, but not without end. */
const MAX_EMPTY_CLOSES = 100;

export class BarAggregator implements BarStream {
  private readonly definition: BarsDefinition;
  private readonly options: unknown;
  private readonly roundLot: number;
  private readonly states: InstrumentStates<Progress>;
  private readonly block = tradeBlock();
  private readonly closed = new BarList();
  /** Shared by all pushes that close no bar, so that live use allocates nothing between bars. */
  private noBars = this.closed.take(false);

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
    // A refused chunk must leave the stream as it was, so all of it is checked first.
    checkTicks(ticks, this.states);
    return this.read(ticks);
  }

  /** A push for a stream that is thrown away on an error. It saves a pass, as the kernel checks each block anyway. */
  pushOnce(ticks: Ticks): SampledBars {
    checkColumns(ticks);
    return ticks.instrument ? this.push(ticks) : this.read(ticks);
  }

  pending(): SampledBars {
    const open = this.states.entries().filter(([, { bar }]) => bar.ticks > 0);
    const list = new BarList();
    open.forEach(([, { bar }], code) => list.add(bar, code));
    const columns = list.take(this.noBars.spread !== undefined || open.some(([, { bar }]) => bar.quotes > 0));
    if (open.every(([name]) => name === '')) return columns;
    return { ...columns, instrument: Int32Array.from(open.keys()), instruments: open.map(([name]) => name) };
  }

  room(instrument: string): BarRoom | undefined {
    return this.definition.room?.(this.states.of(instrument).rule, this.options);
  }

  snapshot(): Snapshot {
    return this.states.snapshot();
  }

  private read(ticks: Ticks): SampledBars {
    const { block } = this;
    if (block.inUse)
      throw this.misuse('it was run from inside a rule for other bars', 'Make one kind of bar at a time');
    block.inUse = true;
    try {
      for (let from = 0, to; from < ticks.time.length; from = to) {
        to = instrumentRunEnd(ticks, from);
        this.readRun(ticks, from, to);
      }
    } catch (error) {
      throw blame(this.definition.id, error);
    } finally {
      block.inUse = false;
    }
    if (this.closed.codes.length > 0) return this.takeClosed(ticks);
    const { spread, instruments } = this.noBars;
    if (!spread !== !ticks.spread || instruments !== ticks.instruments) this.noBars = this.takeClosed(ticks);
    return this.noBars;
  }

  private readRun(ticks: Ticks, from: number, to: number): void {
    const { block } = this;
    const code = ticks.instrument ? ticks.instrument[from] : 0;
    const progress = this.states.of(instrumentName(ticks, code));
    for (let start = from, end; start < to; start = end) {
      end = Math.min(start + block.ticks.time.length, to);
      if (!loadTrades(block, progress, ticks, start, end)) {
        checkTicks(ticks);
        throw new AfmlError('bad-input', 'The traded value is too large to add up', {
          remedy: 'Scale prices or sizes down',
        });
      }
      this.cutBlock(progress, code, end - start, ticks.spread, start);
    }
  }

  private cutBlock(
    progress: Progress,
    code: number,
    rows: number,
    spread: Float64Array | undefined,
    start: number,
  ): void {
    const { block, definition, options } = this;
    for (let from = 0, emptyCloses = 0; from < rows;) {
      const close = definition.nextClose(progress.rule, block.ticks, from, rows, options);
      const end = close === -1 ? rows : close;
      emptyCloses = end === from ? emptyCloses + 1 : 0;
      if (!(Number.isInteger(end) && end >= from && end <= rows) || emptyCloses > MAX_EMPTY_CLOSES) {
        throw this.misuse(
          `nextClose returned ${close} for rows ${from} to ${rows}`,
          'Return −1, or move on to the first row of the next bar',
        );
      }
      const { bar } = progress;
      if (end > from) addTrades(bar, block, from, end, this.roundLot);
      if (spread) addSpreads(bar, spread, start + from, start + end);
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
    this.closed.add(bar, code);
    progress.bar = emptyBar(bar.sums);
  }

  private takeClosed({ spread, instrument, instruments }: Ticks): SampledBars {
    const codes = instrument && Int32Array.from(this.closed.codes);
    const bars = this.closed.take(spread !== undefined);
    if (codes) bars.instrument = codes;
    if (instruments) bars.instruments = instruments;
    return bars;
  }

  private misuse(problem: string, remedy: string): AfmlError {
    const { id } = this.definition;
    return new AfmlError('plugin', `${id}: ${problem}`, { plugin: pluginOf(id), remedy });
  }
}

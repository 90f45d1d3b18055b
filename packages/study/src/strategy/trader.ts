import type { Bars, BarStream, Frame, Snapshot, Stream, Ticks } from '@afml/core';
import { badPrintStream } from '@afml/data';
import { samplerFor } from '../market/universe.js';
import { callsOf } from '../signals/calls.js';
import { canBet, eventFeatures, firstWarmRow, indicatorsOf } from '../signals/events.js';
import { type PositionSnapshot, type PositionStream, positionStream } from '../signals/positions.js';
import type { StrategyParts } from './frozen.js';
import { HeldTicks } from './held-ticks.js';

export interface OpenBet {
  /** The close of the bar on which it opened. */
  readonly time: number;
  readonly side: number;
  /** That the call is right. */
  readonly probability: number;
  /** Signed, and 0 when the model doubts the call. */
  readonly size: number;
  /** Infinite when that barrier is switched off. */
  readonly profitPrice: number;
  readonly stopPrice: number;
}

/** What a strategy wants when a bar closes. */
export interface Signal {
  time: number;
  instrument: string;
  /** The bar's number among its instrument's, from 0. */
  bar: number;
  close: number;
  /** The fraction of the whole capital to hold: the instrument's share times the rounded mean size of `bets`. */
  position: number;
  /** Oldest first. */
  bets: readonly OpenBet[];
}

type StreamName = 'clean' | 'bars' | 'features' | 'target' | 'rule' | 'events';

export interface TraderSnapshot {
  streams: Partial<Record<StreamName, Snapshot>>;
  positions: PositionSnapshot;
  waiting: number[];
  bets: [start: number, bet: OpenBet][];
}

export const NO_SIGNALS: readonly Signal[] = Object.freeze([]);

/** One instrument's whole line, from trades to positions, on the same streams that the study ran. */
export class Trader {
  private readonly streams: {
    clean?: Stream<Ticks, Ticks>;
    bars?: BarStream;
    features: Stream<Bars, Frame>;
    target: Stream<Bars, Frame>;
    rule?: Stream<Bars, Frame>;
    events: Stream<Bars, Int32Array>;
  };
  /** How its chunks name their instrument. */
  readonly instruments: string[] | undefined;
  private readonly held: HeldTicks;
  private readonly instrument: string;
  private readonly share: number;
  private readonly model: StrategyParts['model'];
  private readonly positions: PositionStream;
  private readonly waiting: Set<number>;
  private readonly bets: Map<number, OpenBet>;
  private barsSeen: number;

  constructor({ clean, settings, model }: StrategyParts, instrument: string, share: number, snapshot?: TraderSnapshot) {
    const { features, target, rule } = indicatorsOf(settings);
    const saved = snapshot?.streams ?? {};
    this.streams = {
      clean: settings.bars && clean ? badPrintStream(clean, saved.clean) : undefined,
      bars: settings.bars && samplerFor(settings.bars, instrument).stream(saved.bars),
      features: features.stream(saved.features),
      target: target.stream(saved.target),
      rule: rule?.stream(saved.rule),
      events: settings.events.stream(saved.events),
    };
    this.instruments = instrument === '' ? undefined : [instrument];
    this.held = new HeldTicks(this.instruments);
    this.instrument = instrument;
    this.share = share;
    this.model = model;
    this.positions = positionStream(settings, snapshot?.positions);
    this.waiting = new Set(snapshot?.waiting ?? features.outputs.keys());
    this.bets = new Map(snapshot?.bets);
    this.barsSeen = snapshot?.positions.barsSeen ?? 0;
  }

  pushTick(time: number, price: number, size: number, side: number, spread?: number): readonly Signal[] {
    return this.held.add(time, price, size, side, spread) ? NO_SIGNALS : this.release();
  }

  pushTicks(ticks: Ticks): readonly Signal[] {
    this.release();
    return this.read(ticks);
  }

  /** Only the trade that used up the room can close a bar, so a release for any other reason gives no signal. */
  private release(): readonly Signal[] {
    const ticks = this.held.take();
    return ticks ? this.read(ticks) : NO_SIGNALS;
  }

  private read(ticks: Ticks): readonly Signal[] {
    const { clean } = this.streams;
    const bars = this.streams.bars as BarStream;
    const closed = bars.push(clean ? clean.push(ticks) : ticks);
    this.held.allow(bars.room(this.instrument));
    return closed.close.length === 0 ? NO_SIGNALS : this.pushBars(closed);
  }

  pushBars(bars: Bars): readonly Signal[] {
    const { streams } = this;
    const count = bars.close.length;
    const series = {
      features: streams.features.push(bars),
      target: streams.target.push(bars).columns[0],
      side: streams.rule?.push(bars).columns[0],
    };
    const warm = firstWarmRow(series.features, this.waiting, 0, count);
    const events = streams.events.push(bars).filter((row) => row >= warm && canBet(series, row));
    const calls =
      events.length > 0
        ? callsOf(this.model, eventFeatures(series, events))
        : { side: new Float64Array(0), probability: new Float64Array(0) };
    const { position, opened, closed, event, size } = this.positions.push({
      bars,
      target: series.target,
      events,
      calls,
    });

    const signals: Signal[] = [];
    let bets: OpenBet[] | undefined;
    for (let row = 0, nextOpened = 0, nextClosed = 0; row < count; row++) {
      const [bar, time] = [this.barsSeen++, bars.time[row]];
      if (opened.start[nextOpened] === bar) {
        const [call, bet] = [event[nextOpened], nextOpened++];
        const barriers = { profitPrice: opened.profitPrice[bet], stopPrice: opened.stopPrice[bet] };
        this.bets.set(bar, {
          time,
          side: calls.side[call],
          probability: calls.probability[call],
          size: size[bet],
          ...barriers,
        });
        bets = undefined;
      }
      for (; closed.end[nextClosed] <= bar; bets = undefined) this.bets.delete(closed.start[nextClosed++]);
      bets ??= [...this.bets.values()];
      signals.push({
        time,
        instrument: this.instrument,
        bar,
        close: bars.close[row],
        position: this.share * position[row] + 0,
        bets,
      });
    }
    return signals;
  }

  snapshot(): TraderSnapshot {
    this.release();
    return {
      streams: Object.fromEntries(Object.entries(this.streams).map(([name, stream]) => [name, stream?.snapshot()])),
      positions: this.positions.snapshot(),
      waiting: [...this.waiting],
      bets: [...this.bets],
    };
  }
}

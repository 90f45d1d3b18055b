import {
  AfmlError,
  type BarColumn,
  type Bars,
  checkColumns,
  decodeContainer,
  encodeContainer,
  instrumentName,
  isTypedArray,
  type Note,
  parseOptions,
  positionsWhere,
  soleInstrument,
  splitByInstrument,
  takeTable,
  type Ticks,
} from '@afml/core';
import { z } from 'zod';
import { badColumnsOf, barColumnsOf } from './bar-columns.js';
import type { StrategyInfo, StrategyParts } from './frozen.js';
import { type Admission, type FeedPosition, Gate, type Resumption } from './gate.js';
import { NO_SIGNALS, type Signal, Trader, type TraderSnapshot } from './trader.js';

export interface Tick {
  time: number;
  price: number;
  size: number;
  /** The aggressor: 1 a buyer, −1 a seller. */
  side?: number;
  spread?: number;
  instrument?: string;
}

export interface StreamOptions {
  /** From `stream.snapshot()`, to carry on from there. */
  snapshot?: Uint8Array;
  /** Whether the feed goes on after the snapshot's last row, or starts again at or before its time. Default: as its rows show. */
  feed?: Resumption['feed'];
  /** Hears of each late or malformed row, which is left out and changes nothing. Default: `console.warn`. */
  onRejected?(error: AfmlError): void;
  /** Hears when the rows cannot show whether a resumed feed continues or replays. Default: `console.warn`. */
  onNote?(note: Note): void;
}

interface Saved {
  strategy: string;
  lanes: [instrument: string, feed: FeedPosition, trader: TraderSnapshot][];
}

interface Lane {
  name: string;
  gate: Gate;
  trader: Trader;
}

const feedSchema = z.object({ feed: z.enum(['continues', 'replays']).optional() });

const isSide = (side: number): boolean => side === 0 || side === 1 || side === -1;
const warn = ({ message }: { message: string }): void => console.warn(`afml: ${message}`);

const unclearResume = (time: number): Note => ({
  code: 'unclear-resume',
  message: `The feed resumed at ${new Date(time).toISOString()} within a burst of identical rows, which were counted as new. If it repeats that moment, set feed to "replays"; if not, "continues".`,
});

const pricesAndSizes = (chunk: Ticks | Bars): [price: Float64Array, size?: Float64Array] =>
  'price' in chunk ? [chunk.price, chunk.size] : [chunk.close];

/** A strategy at work on one or many instruments. Its memory depends on its windows, not on how long it has run. */
export class StrategyStream {
  /** Rows that were late or malformed, and rows passed over because the snapshot had seen them. */
  rejected = 0;
  replayed = 0;
  private readonly lanes = new Map<string, Lane>();
  private readonly strategy: { id: string; info: StrategyInfo; parts: StrategyParts };
  private readonly onRejected: (error: AfmlError) => void;
  private readonly resumption: Resumption;
  private readonly barColumns: BarColumn[];

  constructor(
    strategy: StrategyStream['strategy'],
    { snapshot, feed, onRejected = warn, onNote = warn }: StreamOptions = {},
  ) {
    this.strategy = strategy;
    this.onRejected = onRejected;
    this.barColumns = barColumnsOf(strategy.parts);
    this.resumption = {
      feed: parseOptions(feedSchema, { feed }, 'stream').feed,
      wentBack: false,
      onDoubt: (time) => onNote(unclearResume(time)),
    };
    if (!snapshot) return;
    const saved = decodeContainer<Saved>(snapshot, 'snapshot');
    if (saved.strategy !== strategy.id) {
      throw new AfmlError('bad-input', 'This snapshot belongs to another strategy', {
        remedy: 'Start this one afresh, and warm it up from history',
      });
    }
    for (const [name, feed, trader] of saved.lanes) this.openLane(name, feed, trader);
  }

  /** A signal for each bar that these ticks close, or for each of these bars, in order of time. */
  push(chunk: Ticks | Bars): readonly Signal[] {
    this.checkChunk(chunk);
    if (chunk.time.length === 0) return NO_SIGNALS;
    const sole = soleInstrument(chunk);
    const parts = sole === undefined ? splitByInstrument(chunk) : [{ name: instrumentName(chunk, sole), table: chunk }];
    for (const { name, table } of parts) this.lanes.get(name)?.gate.look(table.time, ...pricesAndSizes(table));
    if (parts.length === 1) return this.pushInstrument(parts[0].name, parts[0].table);
    return parts.flatMap(({ name, table }) => this.pushInstrument(name, table)).sort((a, b) => a.time - b.time);
  }

  /** As `push`, for one trade. */
  pushTick({ time, price, size, side = 0, spread, instrument = '' }: Tick): readonly Signal[] {
    this.requireTicks();
    const lane = this.lanes.get(instrument) ?? this.laneFor(instrument, 1);
    if (!lane) return NO_SIGNALS;
    const isNumeric = typeof time === 'number' && typeof price === 'number' && typeof size === 'number' && isSide(side);
    const admission = isNumeric ? lane.gate.admit(time, price, size) : 'malformed';
    if (admission !== 'admitted') {
      this.leaveOut(admission, lane, { time, price, size, side });
      return NO_SIGNALS;
    }
    return lane.trader.pushTick(time, price, size, side, spread);
  }

  /** Runs through history, so that the first live bar finds its features warm and its bets open. */
  warmUp(history: Ticks | Bars): void {
    this.push(history);
  }

  /** The whole state, for `strategy.stream({ snapshot })`. */
  snapshot(): Uint8Array<ArrayBuffer> {
    const lanes: Saved['lanes'] = [...this.lanes.values()].map(({ name, gate, trader }) => [
      name,
      gate.position,
      trader.snapshot(),
    ]);
    return encodeContainer('snapshot', { strategy: this.strategy.id, lanes } satisfies Saved);
  }

  private requireTicks(): void {
    if (this.strategy.info.input === 'ticks') return;
    throw new AfmlError(
      'bad-input',
      'This strategy was researched on ready-made bars, and cannot make them from trades',
      { remedy: 'Feed it bars of the same kind' },
    );
  }

  /** A chunk of the wrong form is refused whole, before any state moves. */
  private checkChunk(chunk: Ticks | Bars): void {
    if ('price' in chunk) {
      this.requireTicks();
      return checkColumns(chunk);
    }
    const missing = this.barColumns.find(
      (column) => !isTypedArray(chunk[column]) || chunk[column].length !== chunk.time.length,
    );
    if (missing)
      throw new AfmlError('bad-input', 'This strategy needs this column for every bar', {
        column: missing,
        remedy: `Feed it ${this.strategy.info.input} like those of its study`,
      });
  }

  private pushInstrument(name: string, chunk: Ticks | Bars): readonly Signal[] {
    const lane = this.lanes.get(name) ?? this.laneFor(name, chunk.time.length);
    if (!lane) return NO_SIGNALS;
    const { time } = chunk;
    const [price, size] = pricesAndSizes(chunk);
    const side = 'price' in chunk ? chunk.side : undefined;
    const badColumns = 'price' in chunk ? undefined : badColumnsOf(chunk, this.barColumns);
    let isLeftOut: Uint8Array | undefined;
    for (let row = 0; row < time.length; row++) {
      const column = badColumns?.[row];
      const isWellFormed = !column && (!side || isSide(side[row]));
      const admission = isWellFormed ? lane.gate.admit(time[row], price[row], size ? size[row] : 0) : 'malformed';
      if (admission === 'admitted') continue;
      (isLeftOut ??= new Uint8Array(time.length))[row] = 1;
      if (column)
        this.reject(
          `A bar${name && ` of ${name}`} with time ${time[row]} and ${column} ${(chunk as Bars)[column]?.[row]} was left out`,
          'Send positive prices, a high of at least the low, and amounts of zero or more',
        );
      else
        this.leaveOut(admission, lane, {
          time: time[row],
          price: price[row],
          size: size?.[row] ?? 0,
          side: side?.[row],
        });
    }
    const rows = isLeftOut
      ? takeTable(
          chunk,
          positionsWhere(time.length, (row) => !isLeftOut[row]),
        )
      : chunk;
    if (rows.time.length === 0) return NO_SIGNALS;
    const named = { ...rows, instrument: undefined, instruments: lane.trader.instruments };
    return 'price' in named ? lane.trader.pushTicks(named) : lane.trader.pushBars(named);
  }

  /** A strategy of one instrument runs on any name, each with the whole capital. One of several knows only its own. */
  private laneFor(name: string, rows: number): Lane | undefined {
    const names = Object.keys(this.strategy.info.shares);
    if (names.length > 1 && !names.includes(name)) {
      return this.reject(
        `"${name}" is not among the strategy's ${names.length} instruments`,
        'Send only those, each with its name',
        rows,
      );
    }
    // Taken for a new instrument, these rows would start cold beside the history that was meant for them.
    const [earlier] = this.lanes.keys();
    if (earlier !== undefined && (name === '' || earlier === '')) {
      return this.reject(
        `Some rows are named "${name || earlier}" and others have no instrument, so the later ones were left out`,
        'Name the instrument in both the history and the feed, or in neither',
        rows,
      );
    }
    return this.openLane(name);
  }

  private openLane(name: string, feed?: FeedPosition, saved?: TraderSnapshot): Lane {
    const { info, parts } = this.strategy;
    const lane = {
      name,
      gate: new Gate(this.resumption, feed),
      trader: new Trader(parts, name, Object.keys(info.shares).length > 1 ? info.shares[name] : 1, saved),
    };
    this.lanes.set(name, lane);
    return lane;
  }

  private leaveOut(admission: Admission, { name, gate }: Lane, { time, price, size, side }: Tick): void {
    if (admission === 'replayed') return void this.replayed++;
    const row = `A row${name && ` of ${name}`}`;
    if (admission === 'late') {
      return this.reject(
        `${row} at ${new Date(time).toISOString()} came after one at ${new Date(gate.position.time).toISOString()}, and was left out`,
        'Send rows in time order',
      );
    }
    this.reject(
      `${row} with time ${time}, price ${price}, size ${size} and side ${side ?? 0} was left out`,
      'Send numbers: epoch milliseconds not in the future, a positive price, a size of zero or more, and a side of 1, −1 or 0',
    );
  }

  private reject(problem: string, remedy: string, rows = 1): undefined {
    this.rejected += rows;
    this.onRejected(new AfmlError('bad-input', problem, { remedy }));
  }
}

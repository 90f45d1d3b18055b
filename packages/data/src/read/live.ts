import { AfmlError, isAfmlError, isPlainObject, type Note, parseOptions } from '@afml/core';
import { barLength, closingInstants, countGap, knownDelay, unknownLength } from './assemble/known-at.js';
import { NoteList } from './assemble/notes.js';
import { blockRows, isBarLike } from './assemble/order.js';
import { PriceRules } from './assemble/prices.js';
import { InstrumentCodes, joinRows, type Rows } from './assemble/rows.js';
import { zoneShift, type ZoneShift } from './assemble/zones.js';
import { type Cell, isBlank } from './cells/cell.js';
import { detectLayout } from './layout/detect.js';
import type { Layout, Sample } from './layout/layout.js';
import { readLimits } from './limits.js';
import { type Market, toMarket } from './market.js';
import { type ReadOptions, readOptionsSchema, type ReadSettings } from './options.js';
import { type Block, RowReader } from './row-reader.js';
import { detectDelimiter, knownNames, looksLikeData, readHead } from './text/head.js';
import { addRecord, lineTooLong } from './text/parse-block.js';
import { type Dialect, isRemark, recordAt } from './text/records.js';

/** What one line gave: rows, a reason why it was refused, or neither for a header or a blank line. */
export interface LineResult {
  market?: Market;
  error?: AfmlError;
}

const MOST_HEAD_LINES = 20;
const MOST_GAPS = 1000;

function parseObject(line: string): Record<string, Cell> {
  try {
    const value: unknown = JSON.parse(line);
    if (isPlainObject(value)) return value;
  } catch {
    // Refused below.
  }
  throw new AfmlError('bad-file', 'This line is not a JSON object.', { remedy: 'Send one object on each line.' });
}

interface Feed {
  layout: Layout;
  /** Absent for JSON lines. */
  dialect?: Dialect;
  prices: PriceRules;
  shift?: ZoneShift;
}

function trimmed(text: string): string {
  if (text.length > readLimits.lineBytes) throw lineTooLong();
  return text.replace(/^\ufeff|[\r\n]+$/g, '');
}

function parseLines(lines: readonly string[], { layout, dialect }: Feed): Block {
  const reader = new RowReader(layout, Math.max(1, lines.length) * layout.groups.length);
  for (const line of lines) {
    if (dialect) addRecord(reader, recordAt(`${line}\n`, 0, dialect.delimiter).cells, dialect.width);
    else {
      const object = parseObject(line);
      reader.add(layout.names.map((name) => (Object.hasOwn(object, name) ? object[name] : undefined)));
    }
  }
  return reader.finish();
}

/**
 * Reads a live feed of CSV or JSON lines, and gives each row as its line arrives. The layout is decided at the first
 * data row. A malformed or late line is reported and skipped. Only the first open-stamped intraday bar waits, for the
 * second to show how long a bar lasts; `barDuration` or `barStamp` avoids that.
 *
 * @example
 * const reader = new LineReader();
 * for await (const line of lines) {
 *   const { market, error } = await reader.push(line);
 * }
 */
export class LineReader {
  private readonly settings: ReadSettings;
  private readonly noteList = new NoteList();
  private readonly codes = new InstrumentCodes();
  private readonly head: string[] = [];
  private readonly latestStamp: number[] = [];
  private readonly latestKnown: number[] = [];
  private readonly gaps = new Map<number, number>();
  private readonly waiting: Rows[] = [];
  private feed: Feed | undefined;
  private line = 0;

  constructor(options: ReadOptions = {}) {
    this.settings = parseOptions(readOptionsSchema, options, 'LineReader');
  }

  get notes(): Note[] {
    return this.noteList.list();
  }

  /** Takes one line. Await each call before the next. */
  async push(text: string): Promise<LineResult> {
    this.line++;
    try {
      const line = trimmed(text);
      if (isBlank(line)) return {};
      const feed = this.feed ?? (await this.open(line));
      const market = feed && this.accept(parseLines([line], feed), feed);
      // A layout is kept only once it has read a row, so that a bad first line does not spoil the rest.
      if (market || this.waiting.length > 0) this.feed = feed;
      return market ? { market } : {};
    } catch (error) {
      if (!isAfmlError(error)) throw error;
      return { error: new AfmlError(error.code, error.problem, { ...error.details, line: this.line }) };
    }
  }

  /** Takes lines that arrived together. It gives the rows and errors that `push` would, in fewer, longer tables. */
  async pushAll(lines: readonly string[]): Promise<LineResult[]> {
    const results: LineResult[] = [];
    while (!this.feed && results.length < lines.length) results.push(await this.push(lines[results.length]));
    const rest = lines.slice(results.length);
    const block = this.feed && this.faultless(rest, this.feed);
    if (this.feed && block) {
      this.line += rest.length;
      return [...results, { market: this.accept(block, this.feed) }];
    }
    for (const line of rest) results.push(await this.push(line));
    return results;
  }

  /** Call at the end of the feed: it reports a bar that is still waiting. */
  end(): LineResult {
    return this.waiting.length > 0 ? { error: unknownLength() } : {};
  }

  private async open(line: string): Promise<Feed | undefined> {
    let sample: Sample;
    let dialect: Dialect | undefined;
    if (line.trimStart().startsWith('{')) {
      const object = parseObject(line);
      sample = { names: Object.keys(object), rows: [Object.values(object)] };
    } else {
      const cellsOf = (text: string): string[] => recordAt(`${text}\n`, 0, detectDelimiter(text)).cells;
      const underHeader = this.head.some((above) => knownNames(cellsOf(above)) > 1) && knownNames(cellsOf(line)) === 0;
      const isData = looksLikeData(cellsOf(line)) || (underHeader && !isRemark([line]));
      const head = readHead([...this.head, line, ''].join('\n'));
      if (!head) {
        if (!isData && this.head.length < MOST_HEAD_LINES) return void this.head.push(line);
        throw new AfmlError('bad-file', 'This line is not a row with a time and a price.', {
          remedy: 'Send a header and CSV rows, or JSON lines.',
        });
      }
      dialect = head.dialect;
      sample = { ...head.sample, rows: head.sample.rows.slice(-1) };
    }
    const layout = detectLayout({ ...sample, partial: true }, { settings: this.settings });
    const { local, zone } = layout.timeFormat;
    const shift = local && zone ? await zoneShift(zone, isBarLike(layout)) : undefined;
    return { layout, dialect, shift, prices: new PriceRules(layout, this.noteList, this.settings.adjusted) };
  }

  /** The rows of these lines, if none would be refused. A bar or a local time depends on those before, so goes alone. */
  private faultless(lines: readonly string[], feed: Feed): Block | undefined {
    if (isBarLike(feed.layout) || feed.shift) return undefined;
    let block: Block;
    try {
      block = parseLines(
        lines.map(trimmed).filter((line) => !isBlank(line)),
        feed,
      );
    } catch (error) {
      if (isAfmlError(error)) return undefined;
      throw error;
    }
    if (block.withoutPrice > 0) return undefined;
    const { time, instrument } = this.codes.renumber({ ...block, values: new Map() });
    const latest = [...this.latestStamp];
    for (let row = 0; row < time.length; row++) {
      const code = instrument?.[row] ?? 0;
      if (time[row] < latest[code]) return undefined;
      latest[code] = time[row];
    }
    return block;
  }

  private accept(block: Block, { layout, prices, shift }: Feed): Market | undefined {
    if (block.withoutPrice > 0 && block.time.length === 0) {
      throw new AfmlError('bad-file', 'This row has no price.', {
        remedy: 'Send a price on every row.',
        column: layout.names[layout.groups[0].columns[0]],
      });
    }
    const given = this.codes.renumber(blockRows(block, layout, this.noteList));
    shift?.(given);
    this.advance(given, layout);
    const rows = prices.apply(given);
    if (rows.time.length === 0) return undefined;
    for (const note of layout.notes) this.noteList.add(note);
    const known = isBarLike(layout) ? this.stamp(rows, layout) : rows;
    return known && toMarket(layout.kind, known, this.notes);
  }

  private advance({ time, instrument }: Rows, layout: Layout): void {
    time.forEach((stamp, row) => {
      const code = instrument?.[row] ?? 0;
      if (stamp < this.latestStamp[code]) {
        throw new AfmlError('bad-file', 'This row is earlier than the one before it.', {
          remedy: 'Send rows in time order.',
          column: layout.names[layout.time],
        });
      }
      if (isBarLike(layout) && this.gaps.size < MOST_GAPS) countGap(this.gaps, stamp - this.latestStamp[code]);
      this.latestStamp[code] = stamp;
    });
  }

  private stamp(latest: Rows, layout: Layout): Rows | undefined {
    const closeTime = closingInstants(latest);
    const delay = closeTime
      ? 0
      : (knownDelay(layout, this.settings.barDuration) ?? barLength(this.gaps, layout.timeFormat.daily));
    this.waiting.push(latest);
    if (delay === undefined) return undefined;
    const rows = joinRows(this.waiting.splice(0));
    rows.values.delete('closeTime');
    const time = (closeTime ?? rows.time).map((stamp, row) => {
      const code = rows.instrument?.[row] ?? 0;
      return (this.latestKnown[code] = Math.max(stamp + delay, this.latestKnown[code] ?? -Infinity));
    });
    return { ...rows, time };
  }
}

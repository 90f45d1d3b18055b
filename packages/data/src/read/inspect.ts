import type { Note } from '@afml/core';
import { sum } from '@afml/core/stats';
import { fileInstruments, type FileSpan } from './assemble/files.js';
import { NoteList } from './assemble/notes.js';
import { orderedRows } from './assemble/order.js';
import type { Rows } from './assemble/rows.js';
import type { ByteFile, Host } from './formats/byte-file.js';
import type { Market } from './market.js';
import type { ReadSettings } from './options.js';
import { STREAM_CELLS, tablesOf } from './pipeline.js';
import { NANOSECONDS } from './row-reader.js';

/** What a file holds. Times are the file's own stamps, in UTC, and no bad prints have been dropped. */
export interface MarketSummary {
  kind: Market['kind'];
  rows: number;
  firstTime: string;
  lastTime: string;
  /** Absent for a wide panel. */
  firstPrice?: number;
  lastPrice?: number;
  /** Absent if the file has no sizes. */
  volume?: number;
  /** Empty if the file names none. */
  instruments: string[];
  notes: Note[];
}

interface End {
  time: number;
  text: string;
  price?: number;
}

function endAt({ time, values }: Rows, row: number, wide: boolean): End {
  const nanoseconds = values.get(NANOSECONDS)?.[row] ?? 0;
  const finer = String(nanoseconds)
    .padStart(6, '0')
    .replace(/(000)+$/, '');
  const text = new Date(Math.round(time[row] - nanoseconds / 1e6)).toISOString().replace('Z', `${finer}Z`);
  return { time: time[row], text, price: wide ? undefined : (values.get('price') ?? values.get('close'))?.[row] };
}

/** Summarises files in bounded memory, whatever the order of their rows. */
export async function inspectFiles(files: ByteFile[], settings: ReadSettings, host: Host): Promise<MarketSummary> {
  const request = { settings, ownStamps: true };
  const notes = new NoteList();
  const spans: FileSpan[] = [];
  const ends: End[] = [];
  const volumes: number[] = [];
  const instruments = new Set<string>();
  const panelTimes = new Set<number>();
  let count = 0;
  for await (const table of tablesOf(files, request, host)) {
    const { name, layout } = table;
    const wide = layout.kind === 'panel';
    const span: FileSpan = { name, layout, first: Infinity, last: -Infinity, instruments: [] };
    spans.push(span);
    for await (const rows of orderedRows(table, request, STREAM_CELLS, notes)) {
      const { time, values } = rows;
      count += time.length;
      ends.push(endAt(rows, 0, wide), endAt(rows, time.length - 1, wide));
      span.first = Math.min(span.first, time[0]);
      span.last = Math.max(span.last, time[time.length - 1]);
      span.instruments = rows.instruments;
      const sized = !wide && layout.fields.some((field) => ['size', 'signedSize', 'volume'].includes(field));
      if (sized) volumes.push(sum(values.get('size') ?? values.get('volume') ?? []));
      for (const instrument of wide ? layout.fields : rows.instruments) instruments.add(instrument);
      if (wide) for (const stamp of time) panelTimes.add(stamp);
    }
  }
  const named = new Set(fileInstruments(spans, settings).values());
  ends.sort((a, b) => a.time - b.time);
  const [first, last] = [ends[0], ends[ends.length - 1]];
  const kind = spans[0].layout.kind as Market['kind'];
  return {
    kind,
    rows: kind === 'panel' && spans.length > 1 ? panelTimes.size : count,
    firstTime: first.text,
    lastTime: last.text,
    firstPrice: first.price,
    lastPrice: last.price,
    volume: volumes.length > 0 ? sum(volumes) : undefined,
    instruments: [...new Set([...instruments, ...(named.size > 1 ? named : [])])],
    notes: notes.list(),
  };
}

import { AfmlError, isAfmlError } from '@afml/core';
import { located, noRows } from '../errors.js';
import type { OpenTable } from '../formats/open.js';
import type { Layout, Request } from '../layout/layout.js';
import { type Block, fieldsOf } from '../row-reader.js';
import { knownAt } from './known-at.js';
import { type NoteList, similarSymbols } from './notes.js';
import { PriceRules } from './prices.js';
import { countSteps, InstrumentCodes, joinRows, mapRows, type Rows, sliceRows, sortRows } from './rows.js';
import { checkSides } from './sides.js';
import { splitNote } from './splits.js';
import { zoneShift } from './zones.js';

const NEEDS_SORTING = 'needs sorting';

export const unsortedError = (problem: string, file?: string): AfmlError =>
  new AfmlError('limit', problem, {
    remedy: 'Sort the data by time, or read it whole with readMarket.',
    value: NEEDS_SORTING,
    file,
  });

/** Whether `streamMarket` gave up on data that `readMarket`, which holds all of it, can put in order. */
export const needsSorting = (error: unknown): boolean => isAfmlError(error) && error.details.value === NEEDS_SORTING;

const FEW_REPEATS = 5;

const mixedBars = (): AfmlError =>
  new AfmlError('bad-file', 'More than a third of the bars open at the same time as another.', {
    remedy:
      'If there are several instruments, name their column with --columns symbol=NAME. If not, remove any duplicates, or keep every row with --columns symbol= (null in code).',
    option: 'columns.symbol',
  });

export function blockRows(
  { values, withoutPrice, bookEvents, ...columns }: Block,
  layout: Layout,
  notes: NoteList,
): Rows {
  notes.count('no-price', withoutPrice);
  notes.count('book-events', bookEvents);
  return { ...columns, values: new Map(fieldsOf(layout).map((field, at) => [field, values[at]])) };
}

export const isBarLike = ({ kind }: Layout): boolean => kind !== 'ticks' && kind !== 'quotes';

/** The blocks of a table, joined into batches of at least `cells` numbers. */
async function* batches(
  { layout, blocks }: OpenTable,
  cells: number,
  notes: NoteList,
): AsyncGenerator<{ rows: Rows; last: boolean }> {
  const codes = new InstrumentCodes();
  const parts: Rows[] = [];
  let size = 0;
  for await (const block of blocks) {
    if (size >= cells) {
      yield { rows: joinRows(parts.splice(0)), last: false };
      size = 0;
    }
    parts.push(codes.renumber(blockRows(block, layout, notes)));
    size += block.time.length * (1 + block.values.length);
  }
  if (parts.length > 0) yield { rows: joinRows(parts.splice(0)), last: true };
}

/**
 * One table's rows, in ascending time and stamped when they were known. About `cells` numbers are held at a time, and
 * a quarter of them wait for the next batch, which is how far out of order a row may be.
 */
export async function* orderedRows(
  table: OpenTable & { name: string },
  { settings, ownStamps }: Request,
  cells: number,
  notes: NoteList,
): AsyncGenerator<Rows> {
  const { layout } = table;
  const { local, zone } = layout.timeFormat;
  const prices = new PriceRules(layout, notes, settings.adjusted);
  let newestFirst: boolean | undefined;
  let held: Rows[] = [];
  let found = 0;
  for (const note of layout.notes) notes.add(note);
  try {
    const shift = local && zone ? await zoneShift(zone, isBarLike(layout)) : undefined;
    for await (const batch of batches(table, cells, notes)) {
      let { rows } = batch;
      let steps = countSteps(rows);
      newestFirst ??= steps.back > steps.forward;
      if (newestFirst && !batch.last && !ownStamps)
        throw unsortedError('This file is newest first, and too long to reverse as a stream.');
      if (newestFirst) {
        rows = mapRows(rows, (values) => values.reverse() as typeof values);
        notes.count('newest-first', rows.time.length);
      }
      shift?.(rows);
      rows = joinRows([...held, prices.apply(rows)]);
      if (newestFirst || shift || held.length > 0) steps = countSteps(rows);
      notes.count('out-of-order', steps.back);
      if (steps.back > 0 || rows.instrument) rows = sortRows(rows);

      if (found === 0) checkSides(rows, layout);

      const ready = batch.last || ownStamps ? rows.time.length : Math.ceil(rows.time.length * 0.75);
      held = ready < rows.time.length ? [sliceRows(rows, ready)] : [];
      if (ready === 0) continue;
      if (isBarLike(layout) && layout.stamp === 'open') {
        const { equal } = countSteps(sliceRows(rows, 0, ready + 1));
        if (equal > Math.max(FEW_REPEATS, ready / 3) && settings.columns?.symbol !== null) throw mixedBars();
        notes.count('repeated-bars', equal);
      }
      const split = splitNote(sliceRows(rows, 0, ready + 1), layout);
      if (split) notes.add(split);
      const time = isBarLike(layout) && !ownStamps ? knownAt(rows, layout, settings.barDuration) : rows.time;
      const chunk = sliceRows({ ...rows, time }, 0, ready);
      chunk.values.delete('closeTime');
      found += ready;
      for (const note of similarSymbols(rows.instruments)) notes.add(note);
      yield chunk;
    }
    if (found === 0) throw noRows();
  } catch (error) {
    throw located(error, { file: table.name });
  }
}

import { AfmlError } from '@afml/core';
import type { Layout } from '../layout/layout.js';
import type { ReadSettings } from '../options.js';

/** One of several files that are read together, and the time that it covers. */
export interface FileSpan {
  name: string;
  layout: Layout;
  first: number;
  last: number;
  /** Those that the file names itself. */
  instruments: string[];
}

const baseName = (name: string): string =>
  (name.split(/[\\/]/).at(-1) ?? name).replace(
    /(\.(csv|tsv|txt|tab|psv|dat|parquet|pq|arrows?|feather|ipc|gz|zip))+$/i,
    '',
  );

const folderName = (name: string): string => name.split(/[\\/]/).at(-2) ?? '';

const calendarWord = /^(JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC|[QH][1-4]|PART\d*|[TW]\d+Z?|[AP]M)$/;

/** The words in capitals, which are how a file's name or its folder's gives a ticker: BTCUSDT, ESH1998. */
function tickerIn(name: string): string {
  const words = (text: string): string[] =>
    text
      .split(/[^\p{L}\p{N}]+/u)
      .filter((word) => /^[A-Z][A-Z\d]*$|^\d+[A-Z]{3,}$/.test(word) && !calendarWord.test(word));
  const own = words(baseName(name));
  return (own.length > 0 ? own : words(folderName(name))).join('-');
}

/** A name without its dates and counters. */
const stemOf = (name: string): string =>
  baseName(name)
    .replace(/[-_. (]*(?<!\p{L}|\d)\d+\)?/gu, '')
    .replace(/^[-_. ]+/, '');

export const hasSymbols = ({ kind, symbol, groups }: Layout): boolean =>
  kind === 'panel' || symbol !== undefined || groups.length > 1;

export const startsWithin = (file: Pick<FileSpan, 'layout' | 'first'>, last: number): boolean =>
  file.layout.kind === 'ticks' || file.layout.kind === 'quotes' ? file.first < last : file.first <= last;

function groupBy(files: FileSpan[], key: (file: FileSpan) => string): FileSpan[][] {
  const groups = new Map<string, FileSpan[]>();
  for (const file of files) groups.set(key(file), [...(groups.get(key(file)) ?? []), file]);
  return [...groups.values()];
}

function overlapping(files: FileSpan[]): [FileSpan, FileSpan] | undefined {
  const sorted = files.toSorted((a, b) => a.first - b.first || a.last - b.last);
  const at = sorted.findIndex((file, index) => index > 0 && startsWithin(file, sorted[index - 1].last));
  return at < 0 ? undefined : [sorted[at - 1], sorted[at]];
}

/** Refuses a file whose times lie within those of another with the same symbol, as an archive and its contents do. */
function refuseCopies(files: FileSpan[]): void {
  const furthest = new Map<string, FileSpan>();
  for (const file of files.toSorted((a, b) => a.first - b.first || b.last - a.last)) {
    for (const symbol of file.instruments) {
      const other = furthest.get(symbol);
      if (other && file.last <= other.last && startsWithin(file, other.last)) {
        throw new AfmlError('bad-file', `It holds ${symbol} over a time that ${other.name} covers too.`, {
          remedy: 'Remove a duplicate, or set the files option (--files) to join if their rows differ.',
          file: file.name,
          option: 'files',
        });
      }
      furthest.set(symbol, file);
    }
  }
}

/** The instrument that a file's name gives before its times are known. */
export const namedInstrument = (name: string, { files }: ReadSettings): string =>
  files === 'join' ? '' : files === 'separate' ? baseName(name) : tickerIn(name);

/**
 * The instrument of each file that has no symbol column. Files are one instrument if their names give the same ticker,
 * or none, and they do not overlap in time. Overlapping files are told apart by name, and refused if that fails.
 */
export function fileInstruments(all: FileSpan[], settings: ReadSettings): Map<FileSpan, string> {
  const files = all.filter(({ layout }) => !hasSymbols(layout));
  const names = new Map(files.map((file) => [file, namedInstrument(file.name, settings)]));
  if (settings.files === 'join') return names;
  refuseCopies(all);
  for (const group of groupBy(files, (file) => names.get(file) ?? '')) {
    if (!overlapping(group)) continue;
    const naming = [stemOf, folderName].find((nameOf) => !groupBy(group, ({ name }) => nameOf(name)).some(overlapping));
    if (!naming) {
      const [earlier, later] = overlapping(group) ?? group;
      throw new AfmlError(
        'bad-file',
        `It overlaps ${earlier.name} in time, and their names do not show whether they are one instrument.`,
        {
          remedy: 'Remove a duplicate, or set the files option (--files) to join or separate.',
          file: later.name,
          option: 'files',
        },
      );
    }
    for (const file of group) names.set(file, naming(file.name));
  }
  return names;
}

export function checkSameKind(first: Layout, other: Layout, file: string): void {
  if (first.kind === other.kind) return;
  throw new AfmlError('bad-file', `It holds ${other.kind}, and the files before it hold ${first.kind}.`, {
    remedy: 'Read files of one kind at a time.',
    file,
  });
}

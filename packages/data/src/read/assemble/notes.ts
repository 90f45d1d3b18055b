import type { Note } from '@afml/core';
import { quoted } from '../cells/cell.js';
import { normalName } from '../layout/aliases.js';

const rows = (count: number): string => `${count.toLocaleString('en')} ${count === 1 ? 'row' : 'rows'}`;

const counted = {
  'no-price': (count: number) => `Skipped ${rows(count)} with no price.`,
  'book-events': (count: number) => `Skipped ${rows(count)} of book events, which are not trades.`,
  'out-of-order': (count: number) => `Sorted ${rows(count)} that came out of time order.`,
  'newest-first': (count: number) => `Reversed ${rows(count)} that came newest first.`,
  'repeated-bars': (count: number) =>
    `Kept ${rows(count)} with the same time as the bar before. If the file holds several instruments, name their column with columns.symbol.`,
  'no-range': (count: number) => `Filled in the missing open, high or low of ${rows(count)} from the other prices.`,
  'inverted-range': (count: number) =>
    `The high was below the low in ${rows(count)}, so both became the extremes of the bar's prices.`,
  'no-volume': (count: number) => `Read the missing volume or count of ${rows(count)} as zero.`,
  'vendor-flag': (count: number) => `The vendor flags ${rows(count)} as doubtful. They were kept.`,
};

/** Notes in the order in which they first arose, with their counts added up over chunks and files. */
export class NoteList {
  private readonly notes = new Map<string, Note>();

  count(code: keyof typeof counted, more: number): void {
    const count = more + (this.notes.get(code)?.count ?? 0);
    if (count > 0) this.notes.set(code, { code, message: counted[code](count), count });
  }

  /** Keeps the first message of each code. */
  add(note: Note): void {
    const earlier = this.notes.get(note.code);
    if (!earlier) this.notes.set(note.code, note);
    else if (earlier.count && note.count) this.notes.set(note.code, { ...earlier, count: earlier.count + note.count });
  }

  list(): Note[] {
    return [...this.notes.values()];
  }
}

/** A note on symbols that differ only in case or punctuation. They stay apart, because BCpC and BCPC are two stocks. */
export function similarSymbols(names: string[]): Note[] {
  const seen = new Map<string, string>();
  for (const name of names) {
    const earlier = seen.get(normalName(name));
    if (earlier)
      return [
        { code: 'similar-symbols', message: `${quoted(earlier)} and ${quoted(name)} were read as two instruments.` },
      ];
    seen.set(normalName(name), name);
  }
  return [];
}

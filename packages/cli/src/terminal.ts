import type { Note, Progress } from '@afml/core';

/** Users' text may hold control characters, which a terminal would obey. */
const plainText = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

let barIsShown = false;

function clearProgress(): void {
  if (barIsShown) process.stderr.write('\r\x1b[K');
  barIsShown = false;
}

const BAR_WIDTH = 24;

/** Draws a progress bar on a terminal's stderr, and nothing in a pipe or a log. */
export function showProgress(label: string, { done, total }: Progress): void {
  if (!process.stderr.isTTY) return;
  const filled = Math.round((BAR_WIDTH * done) / Math.max(total, 1));
  process.stderr.write(`\r\x1b[K${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${label} ${done}/${total}`);
  barIsShown = true;
}

/** Results go to stdout. */
export function print(text: string): void {
  clearProgress();
  process.stdout.write(`${plainText(text)}\n`);
}

export const printJson = (value: unknown): void => print(JSON.stringify(value, null, 2));

/** A Redis URL that was typed in the wrong place is quoted by the error, and its password must not be. */
const hidePasswords = (text: string): string => text.replace(/(rediss?:\/+).*@/gi, '$1***@');

/** Everything else goes to stderr. */
export function printAside(text: string): void {
  clearProgress();
  process.stderr.write(`${plainText(hidePasswords(text))}\n`);
}

export function printNotes(notes: readonly Note[] = []): void {
  for (const { message } of notes) printAside(`note: ${message}`);
}

/** Aligned columns: the first to the left, and the others to the right unless `align` says otherwise. */
export function formatTable(rows: readonly (readonly string[])[], align: 'left' | 'right' = 'right'): string {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const pad = (cell: string, column: number): string =>
    column === 0 || align === 'left' ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export const percent = (share: number | undefined, digits = 2): string =>
  share === undefined ? '–' : `${(100 * share).toFixed(digits)}%`;

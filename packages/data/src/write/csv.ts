import { type Encoder, microseconds, type OutputColumn } from './columns.js';

const PIECE_LENGTH = 2 ** 20;

/** Text as a CSV cell that a spreadsheet shows and does not run: a would-be formula gets an apostrophe in front. */
export function csvText(text: string): string {
  const inert = /^['=+\-@\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\r\n\t]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

// Always six digits, because pandas takes a column's format from its first row.
function isoTime(time: number): string {
  const total = microseconds(time);
  const milliseconds = Math.floor(total / 1000);
  return `${new Date(milliseconds).toISOString().slice(0, -1)}${String(total - milliseconds * 1000).padStart(3, '0')}Z`;
}

function cellOf(column: OutputColumn, row: number): string {
  if (column.type === 'text') return csvText(column.values[row]);
  const value = column.values[row];
  if (Number.isNaN(value)) return '';
  return column.type === 'time' ? isoTime(value) : String(value);
}

export function csvEncoder(layout: OutputColumn[]): Encoder {
  const encoder = new TextEncoder();
  let text = `${layout.map(({ name }) => csvText(name)).join(',')}\n`;
  return {
    *push(columns) {
      for (let row = 0; row < columns[0].values.length; row++) {
        text += `${columns.map((column) => cellOf(column, row)).join(',')}\n`;
        if (text.length < PIECE_LENGTH) continue;
        yield encoder.encode(text);
        text = '';
      }
    },
    finish: () => [encoder.encode(text)],
  };
}

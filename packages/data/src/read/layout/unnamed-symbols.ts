import { AfmlError } from '@afml/core';
import { isMissing, quoted, textOf } from '../cells/cell.js';
import { isNumber, parseNumber } from '../cells/numbers.js';
import { TimeReader } from '../cells/times.js';
import { type Layout, type Sample, usedColumns } from './layout.js';

const FEWEST_ROWS = 5;
/** Rare labels, such as the condition of a late report, may well go with stray prices. */
const LEAST_SHARE = 0.02;
/** Venues of one instrument, and its bid and ask, are closer than this. */
const LEAST_RATIO = 1.01;

interface Group {
  label: string;
  rows: number;
  first: number;
  last: number;
  low: number;
  high: number;
}

function groupsOf({ rows }: Sample, layout: Layout, column: number): Group[] {
  const { time, clock, decimal, timeFormat } = layout;
  const reader = new TimeReader(timeFormat, decimal);
  const groups = new Map<string, Group>();
  for (const row of rows) {
    if (isMissing(row[column]) || isNumber(row[column])) continue;
    const at = clock === undefined ? reader.read(row[time]) : reader.readWithClock(row[time], row[clock]);
    const price = parseNumber(row[layout.groups[0].columns[0]], decimal);
    if (!(price > 0) || Number.isNaN(at)) continue;
    const label = textOf(row[column]);
    const { rows = 0, first = at, last = at, low = price, high = price } = groups.get(label) ?? {};
    groups.set(label, {
      label,
      rows: rows + 1,
      first: Math.min(first, at),
      last: Math.max(last, at),
      low: Math.min(low, price),
      high: Math.max(high, price),
    });
  }
  return [...groups.values()].filter((group) => group.rows >= Math.max(FEWEST_ROWS, LEAST_SHARE * rows.length));
}

/** Refuses ticks with an unused column of labels that trade over the same time at prices that never meet. */
export function refuseUnnamedSymbols(sample: Sample, layout: Layout): void {
  const used = usedColumns(layout);
  for (const [column, name] of layout.names.entries()) {
    if (used.includes(column)) continue;
    const groups = groupsOf(sample, layout, column);
    for (const cheap of groups) {
      const dear = groups.find(
        ({ first, last, low }) => low > LEAST_RATIO * cheap.high && first < cheap.last && cheap.first < last,
      );
      if (!dear) continue;
      throw new AfmlError(
        'bad-file',
        `${quoted(cheap.label)} and ${quoted(dear.label)} trade side by side at different prices, like two instruments.`,
        {
          remedy: `If they are, give --columns symbol=${name}. To read them as one, give --columns symbol= (null in code).`,
          column: name,
          option: 'columns.symbol',
        },
      );
    }
  }
}

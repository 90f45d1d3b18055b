import { element, type Markup } from './markup.js';
import { label, textWidth } from './text.js';

export interface LegendEntry {
  name: string;
  /** Drawn in a box from x = 0 to 24, centred on y = 0. */
  swatch: Markup;
}

const SWATCH_WIDTH = 30;
const ROW_HEIGHT = 18;

export const lineSwatch = (kind: string): Markup => element('line', { class: kind, x1: 0, x2: 24, y1: 0, y2: 0 });

/** Entries flow along the top of a chart and wrap. A repeated name is listed once. */
export function legend(entries: readonly LegendEntry[], width: number): { drawing: Markup; height: number } {
  const distinct = [...new Map(entries.map((entry) => [entry.name, entry])).values()];
  let [x, row] = [0, 0];
  const items = distinct.map(({ name, swatch }) => {
    const itemWidth = SWATCH_WIDTH + textWidth(name);
    if (x > 0 && x + itemWidth > width) [x, row] = [0, row + 1];
    const transform = `translate(${x} ${ROW_HEIGHT * (row + 0.5)})`;
    x += itemWidth + 12;
    return element('g', { transform }, swatch, label(name, { x: SWATCH_WIDTH }, width - SWATCH_WIDTH));
  });
  return { drawing: element('g', {}, items), height: items.length ? ROW_HEIGHT * (row + 1) + 6 : 0 };
}

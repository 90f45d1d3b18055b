import { sort } from 'd3-array';
import type { Box } from '../drawing/axis.js';
import { type Content, element } from '../drawing/markup.js';
import { label } from '../drawing/text.js';

const PITCH = 13;
/** The space that the line from a series to its name takes. */
export const LEADER_WIDTH = 20;

/** Names to the right of a plot, each as near to the height `y` of its line's end as its neighbours allow. */
export function endLabels(ends: readonly { name: string; y: number }[], { right, bottom }: Box): Content {
  const ordered = sort(ends, ({ y }) => y);
  let above = -Infinity;
  return ordered.map(({ name, y }, index) => {
    above = Math.min(Math.max(y, above + PITCH), bottom - (ordered.length - 1 - index) * PITCH);
    return [
      element('line', { class: 'edge', x1: right + 2, y1: y, x2: right + LEADER_WIDTH - 3, y2: above }),
      label(name, { x: right + LEADER_WIDTH, y: above }),
    ];
  });
}

import { range } from 'd3-array';
import { AXIS_HEIGHT, bottomAxis, horizontalScale } from '../drawing/axis.js';
import { significant } from '../drawing/formats.js';
import { element, pixels } from '../drawing/markup.js';
import { type Described, svg } from '../drawing/plot.js';
import { label, tooltip, widest } from '../drawing/text.js';

export interface Dendrogram extends Described {
  names: readonly string[];
  /** Merge `m` joins two nodes into node `names.length + m`, as in SciPy's linkage. */
  tree: Record<'left' | 'right' | 'height', ArrayLike<number>>;
  /** The leaves from the top down. */
  order: ArrayLike<number>;
  /** What the heights measure. */
  axis: string;
}

const MOST_HEIGHT = 900;
const LABEL_PITCH = 13;

/** A cluster tree on its side, so that the names read across. Where they would overlap, only some are written. */
export function dendrogram(spec: Dendrogram, width: number): string {
  const { names, tree, order } = spec;
  const pitch = Math.min(20, MOST_HEIGHT / names.length);
  const room = Math.min(widest(names), 0.4 * width);
  const box = { left: room + 10, right: width - 12, top: 0, bottom: pitch * names.length + 4 };
  const axis = { label: spec.axis, include: [0] };
  const scale = horizontalScale(axis, Array.from(tree.height), box.left, box.right);

  const nodes: { x: number; y: number; leaves: number }[] = [];
  Array.from(order).forEach((leaf, row) => (nodes[leaf] = { x: scale.at(0), y: (row + 0.5) * pitch, leaves: 1 }));
  const joins = Array.from(tree.height, (height, merge) => {
    const [a, b] = [nodes[tree.left[merge]], nodes[tree.right[merge]]];
    const joined = { x: scale.at(height), y: (a.y + b.y) / 2, leaves: a.leaves + b.leaves };
    nodes[names.length + merge] = joined;
    const d = `M${pixels(a.x)} ${pixels(a.y)}H${pixels(joined.x)}V${pixels(b.y)}H${pixels(b.x)}`;
    return element('path', { class: 'stroke', d }, tooltip(`${joined.leaves} joined at ${significant(height)}`));
  });
  const leaves = range(0, names.length, Math.ceil(LABEL_PITCH / pitch)).map((row) =>
    label(names[order[row]], { class: 'end', x: box.left - 6, y: Math.max(6, (row + 0.5) * pitch) }, room),
  );
  return svg(spec, width, box.bottom + AXIS_HEIGHT, bottomAxis(axis, scale, box, width), joins, leaves);
}

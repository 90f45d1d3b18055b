import { max, mean, range } from 'd3-array';
import { AXIS_HEIGHT, bottomAxis, type Box, horizontalScale } from '../drawing/axis.js';
import { isValue, significant } from '../drawing/formats.js';
import { type Attributes, type Content, element, type Markup, pixels } from '../drawing/markup.js';
import { type Described, svg } from '../drawing/plot.js';
import { label, tooltip, widest } from '../drawing/text.js';

export interface HeatMap extends Described {
  /** From the top down. */
  rows: readonly string[];
  columns: readonly string[];
  /** `[row][column]`; NaN leaves a cell empty. */
  values: readonly ArrayLike<number>[];
  /** What the colour measures. */
  legend: string;
  rowAxis?: string;
  columnAxis?: string;
  /** The colours run from −limit to +limit. Default: the largest value either way. */
  limit?: number;
  marker?: { row: number; column: number; label: string };
}

/** More rows or columns than this are averaged in blocks. */
export const MOST_CELLS = 64;
const LEGEND_STEPS = 21;
const LABEL_PITCH = 12;

interface Block {
  name: string;
  members: number[];
}

function blocksOf(names: readonly string[]): Block[] {
  const size = Math.ceil(names.length / MOST_CELLS);
  return range(0, names.length, size).map((first) => {
    const members = range(first, Math.min(names.length, first + size));
    return { members, name: members.length > 1 ? `${names[first]} and ${members.length - 1} more` : names[first] };
  });
}

/** Blue above 0 and orange below, fading to the page's own colour, so one scale serves both themes. */
const shade = (value: number, limit: number): Attributes => ({
  class: value < 0 ? 'fill s1' : 'fill s0',
  'fill-opacity': Math.min(1, Math.abs(value) / limit).toFixed(2),
});

function colourBar(text: string, limit: number, box: Box, width: number): Content {
  const axis = { label: text, domain: [-limit, limit] as const };
  const step = (box.right - box.left) / LEGEND_STEPS;
  const steps = range(LEGEND_STEPS).map((index) => {
    const place = { x: box.left + index * step, y: box.top, width: step, height: box.bottom - box.top };
    return element('rect', { ...shade(limit * ((2 * index) / (LEGEND_STEPS - 1) - 1), limit), ...place });
  });
  const scale = horizontalScale(axis, [], box.left, box.right);
  return [bottomAxis(axis, scale, { ...box, top: box.bottom }, width), element('g', { class: 'cells' }, steps)];
}

function drawCells(spec: HeatMap, rows: Block[], columns: Block[], limit: number, box: Box): Markup {
  const [width, height] = [(box.right - box.left) / columns.length, (box.bottom - box.top) / rows.length];
  const named = (axis: string | undefined, { name }: Block): string => (axis ? `${axis}: ${name}` : name);
  const cells = rows.map((row, down) =>
    columns.map((column, across) => {
      const value = mean(row.members.flatMap((i) => column.members.map((j) => spec.values[i][j])));
      if (!isValue(value)) return null;
      const [x, y] = [box.left + across * width, box.top + down * height].map(pixels);
      const size = {
        width: pixels(box.left + (across + 1) * width) - x,
        height: pixels(box.top + (down + 1) * height) - y,
      };
      const text = `${named(spec.rowAxis, row)}\n${named(spec.columnAxis, column)}\n${significant(value)}`;
      // A minus sign keeps the two ends of the scale apart in grey print.
      const isSigned = value < -0.05 * limit && width >= 9;
      return [
        element('rect', { ...shade(value, limit), x, y, ...size }, tooltip(text)),
        isSigned && element('path', { class: 'sign', d: `M${pixels(x + width / 2 - 2)} ${pixels(y + height / 2)}h4` }),
      ];
    }),
  );
  return element('g', { class: 'cells' }, cells);
}

/** A matrix on a colour scale that is centred on 0, with its legend. */
export function heatMap(spec: HeatMap, width: number): string {
  const { rows, columns, marker } = spec;
  const limit = spec.limit ?? (max(spec.values, (row) => max(Array.from(row), Math.abs)) || 1);
  const [rowRoom, columnRoom] = [rows, columns].map((names) => Math.min(widest(names), 0.25 * width));
  const [left, top] = [rowRoom + 8, spec.rowAxis ? 24 : 4];
  const right = Math.min(width - 12, left + 90 * columns.length);
  const height = Math.min(
    460,
    Math.max(((right - left) * rows.length) / columns.length, LABEL_PITCH * Math.min(rows.length, 30)),
  );
  const box = { left, right, top, bottom: top + height };
  const [columnPitch, rowPitch] = [(right - left) / columns.length, height / rows.length];
  const isFlat = spec.columnAxis !== undefined || columnRoom + 6 <= columnPitch;
  const spaced = (names: readonly string[], pitch: number, needed: number): number[] =>
    range(0, names.length, Math.ceil(needed / pitch - 0.15));
  const centre = (row: number, column: number): [number, number] => [
    left + (column + 0.5) * columnPitch,
    top + (row + 0.5) * rowPitch,
  ];

  const columnLabels = spaced(columns, columnPitch, isFlat ? columnRoom + 8 : LABEL_PITCH).map((column) => {
    const [x] = centre(0, column);
    const upright = { class: 'tick end', transform: `translate(${pixels(x)} ${pixels(box.bottom + 6)}) rotate(-90)` };
    return label(columns[column], isFlat ? { class: 'tick middle', x, y: box.bottom + 13 } : upright, columnRoom);
  });
  const barTop = box.bottom + (isFlat ? 32 : columnRoom + 16) + (spec.columnAxis ? 20 : 0);
  // Whole pixels for each step leave no seams between them.
  const barRight = left + LEGEND_STEPS * Math.floor(Math.min(width - 12 - left, 320) / LEGEND_STEPS);
  const markerAt = marker && centre(marker.row, marker.column);
  return svg(
    spec,
    width,
    barTop + 10 + AXIS_HEIGHT,
    spec.rowAxis && label(spec.rowAxis, { class: 'axis', x: 0, y: 9 }, width),
    spaced(rows, rowPitch, LABEL_PITCH).map((row) =>
      label(rows[row], { class: 'tick end', x: left - 6, y: centre(row, 0)[1] }, rowRoom),
    ),
    columnLabels,
    spec.columnAxis &&
      label(spec.columnAxis, { class: 'axis middle', x: (left + right) / 2, y: box.bottom + 32 }, right - left),
    drawCells(spec, blocksOf(rows), blocksOf(columns), limit, box),
    element('rect', { class: 'grid', fill: 'none', x: left, y: top, width: right - left, height }),
    markerAt && element('circle', { class: 'marker', cx: markerAt[0], cy: markerAt[1], r: 4.5 }, tooltip(marker.label)),
    colourBar(spec.legend, limit, { left, right: barRight, top: barTop, bottom: barTop + 10 }, width),
  );
}

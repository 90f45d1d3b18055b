import { type Reference, referenceEntries, referenceLines } from '../drawing/annotations.js';
import { type Axis, AXIS_HEIGHT, bottomAxis, type Box, horizontalScale, valueText } from '../drawing/axis.js';
import { isValue } from '../drawing/formats.js';
import { legend } from '../drawing/legend.js';
import { type Content, element, pixels } from '../drawing/markup.js';
import { type Described, svg } from '../drawing/plot.js';
import { label, LINE_HEIGHT, textWidth, tooltip, widest } from '../drawing/text.js';

export interface BarPanel {
  axis: Axis;
  /** One for each category; null or NaN draws no bar. */
  values: ArrayLike<number | null>;
  /** Each whisker reaches this far to either side. */
  errors?: ArrayLike<number | null>;
}

export interface BarChart extends Described {
  categories: readonly string[];
  /** Side by side where there is room, and otherwise one under another. */
  panels: readonly BarPanel[];
  /** The category to stand out. */
  highlight?: number;
  references?: readonly Omit<Reference, 'axis'>[];
}

const LEAST_PANEL_WIDTH = 120;
const PANEL_GAP = 28;
const BAR_HEIGHT = 12;

function drawPanel(spec: BarChart, panel: BarPanel, references: Reference[], layout: Layout, box: Box): Content {
  const rows = spec.categories.map((name, row) => ({ name, value: panel.values[row], error: panel.errors?.[row] }));
  const reach = rows.flatMap(({ value, error }) =>
    isValue(value) ? [value - (error || 0), value + (error || 0)] : [],
  );
  const x = horizontalScale(panel.axis, [...reach, ...references.map(({ value }) => value)], box.left, box.right);
  const bars = rows.map(({ name, value, error }, row) => {
    if (!isValue(value)) return null;
    const middle = layout.barMiddle(box, row);
    const [from, to] = [x.at(Math.min(0, value)), x.at(Math.max(0, value))];
    const isFaint = spec.highlight !== undefined && row !== spec.highlight;
    const text = `${name}: ${valueText(panel.axis, value)}${error ? ` ± ${valueText(panel.axis, error)}` : ''}`;
    const bar = { x: from, width: Math.max(1, to - from), y: middle - BAR_HEIGHT / 2, height: BAR_HEIGHT };
    const whisker = (size: number): string =>
      `M${pixels(x.at(value - size))} ${middle - 3}v6m0 -3H${pixels(x.at(value + size))}m0 -3v6`;
    return [
      element('rect', { class: `fill s0${isFaint || panel.errors ? ' faint' : ''}`, ...bar }),
      error ? element('path', { class: 'stroke', d: whisker(error) }) : null,
      element(
        'rect',
        { class: 'hover', x: box.left, width: box.right - box.left, y: middle - 9, height: 18 },
        tooltip(text),
      ),
    ];
  });
  // A label at a panel's edge must not run into the next panel's.
  const ticks = x.ticks.filter(
    ({ position, text }) => spec.panels.length === 1 || position + textWidth(text) / 2 < box.right + 8,
  );
  return [
    bottomAxis(panel.axis, { ...x, ticks }, box, layout.width),
    bars,
    referenceLines(references, { x, y: x }, box),
  ];
}

interface Layout {
  width: number;
  /** 0 when the names are too long to stand beside their bars, and go above them. */
  nameWidth: number;
  rowHeight: number;
  barMiddle(box: Box, row: number): number;
}

function layoutOf({ categories }: BarChart, width: number): Layout {
  const needed = widest(categories) + 12;
  const isBeside = needed <= 0.52 * width;
  const rowHeight = (categories.length > 6 ? 20 : 28) + (isBeside ? 0 : LINE_HEIGHT);
  return {
    width,
    nameWidth: isBeside ? needed : 0,
    rowHeight,
    barMiddle: ({ top }, row) => top + (row + 0.5) * rowHeight + (isBeside ? 0 : LINE_HEIGHT / 2),
  };
}

function drawNames({ categories, highlight }: BarChart, layout: Layout, box: Box): Content {
  return categories.map((name, row) => {
    const [y, weight] = [layout.barMiddle(box, row), row === highlight ? 'strong' : ''];
    return layout.nameWidth
      ? label(name, { class: `end ${weight}`, x: layout.nameWidth - 8, y })
      : label(name, { class: `halo ${weight}`, x: box.left, y: y - LINE_HEIGHT + 1 }, box.right - box.left);
  });
}

/** Horizontal bars from 0, with optional whiskers, in one or more panels that share their categories. */
export function barChart(spec: BarChart, width: number): string {
  const { categories, panels } = spec;
  const references = [{ value: 0 }, ...(spec.references ?? [])].map((each): Reference => ({ ...each, axis: 'x' }));
  const key = legend(referenceEntries(references), width);
  const layout = layoutOf(spec, width);
  const [left, right] = [layout.nameWidth || 8, width - 12];
  const across =
    layout.nameWidth && (right - left + PANEL_GAP) / panels.length >= LEAST_PANEL_WIDTH + PANEL_GAP ? panels.length : 1;
  const [step, height] = [(right - left + PANEL_GAP) / across, categories.length * layout.rowHeight];
  const drawn = panels.map((panel, index) => {
    const [column, top] = [index % across, key.height + Math.floor(index / across) * (height + AXIS_HEIGHT + 8)];
    const box = {
      left: left + column * step,
      right: left + (column + 1) * step - PANEL_GAP,
      top,
      bottom: top + height,
    };
    return [drawPanel(spec, panel, references, layout, box), column === 0 && drawNames(spec, layout, box)];
  });
  return svg(spec, width, key.height + (panels.length / across) * (height + AXIS_HEIGHT + 8) - 8, key.drawing, drawn);
}

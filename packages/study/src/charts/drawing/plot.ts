import { type Band, bandEntry, bandShape, type Reference, referenceEntries, referenceLines } from './annotations.js';
import {
  type Axis,
  AXIS_HEIGHT,
  bottomAxis,
  type Box,
  horizontalScale,
  leftAxis,
  type Scale,
  verticalScale,
} from './axis.js';
import { legend, type LegendEntry } from './legend.js';
import { type Content, element } from './markup.js';
import { tooltip, widest } from './text.js';

/** What a screen reader says in place of the picture. */
export interface Described {
  title: string;
  description: string;
}

export interface PlotSpec extends Described {
  x: Axis;
  y: Axis;
  references?: readonly Reference[];
  bands?: readonly Band[];
  /** Of the plotting area, in pixels. Default: by the width. */
  height?: number;
}

export interface Plot extends Box {
  x: Scale;
  y: Scale;
}

interface Contents {
  values: Record<'x' | 'y', readonly number[]>;
  entries?: readonly LegendEntry[];
  /** The space to leave on the right. */
  margin?: number;
}

export function svg({ title, description }: Described, width: number, height: number, ...content: Content[]): string {
  const size = { width, height: Math.ceil(height), viewBox: `0 0 ${width} ${Math.ceil(height)}` };
  const attributes = { xmlns: 'http://www.w3.org/2000/svg', class: 'afml-chart', role: 'img', ...size };
  return element('svg', attributes, tooltip(title), element('desc', {}, description), content).markup;
}

/** Lays out a legend and two axes that cover `values` and the annotations, and has `draw` fill the space between. */
export function plot(
  spec: PlotSpec,
  width: number,
  { values, entries = [], margin = 12 }: Contents,
  draw: (plot: Plot) => Content,
): string {
  const { references = [], bands = [], height = Math.max(170, Math.min(280, 0.4 * width)) } = spec;
  const covered = (axis: 'x' | 'y'): number[] => [
    ...values[axis],
    ...references.flatMap((reference) => (reference.axis === axis ? reference.value : [])),
    ...bands.flatMap((band) => (band.axis === axis ? [band.from, band.to] : [])),
  ];
  const key = legend([...entries, ...referenceEntries(references), ...bands.map(bandEntry)], width);
  const top = key.height + 30;
  const y = verticalScale(spec.y, covered('y'), top, top + height);
  const box = {
    left: Math.max(36, widest(y.ticks.map(({ text }) => text)) + 6),
    right: width - margin,
    top,
    bottom: top + height,
  };
  const x = horizontalScale(spec.x, covered('x'), box.left, box.right);
  return svg(
    spec,
    width,
    box.bottom + AXIS_HEIGHT,
    key.drawing,
    bands.map((band) => bandShape(band, { x, y }, box)),
    leftAxis(spec.y, y, box),
    bottomAxis(spec.x, x, box, width),
    draw({ ...box, x, y }),
    referenceLines(references, { x, y }, box),
  );
}

import { bisectCenter, extent, greatest, least, range } from 'd3-array';
import { fitsAxis, valueText } from '../drawing/axis.js';
import { type LegendEntry, lineSwatch } from '../drawing/legend.js';
import { type Content, element, type Markup, pixels } from '../drawing/markup.js';
import { type Plot, plot, type PlotSpec } from '../drawing/plot.js';
import { tooltip, widest } from '../drawing/text.js';
import { SERIES_STYLES } from '../styles.js';
import { endLabels, LEADER_WIDTH } from './end-labels.js';

export interface Series {
  /** Series that share a name share one entry in the legend. */
  name: string;
  /** Ascending. */
  x: ArrayLike<number>;
  /** NaN or null leaves a gap. */
  y: ArrayLike<number | null>;
  /** Which colour and dash, from 0 to 6. Default: its place in the list. */
  style?: number;
  /** A grey hairline, for one of many. */
  thin?: boolean;
  dots?: boolean;
  /** Shades between the line and 0. */
  area?: boolean;
}

export interface LineChart extends PlotSpec {
  /** The first is drawn on top. */
  series: readonly Series[];
  markers?: readonly { x: number; y: number; label: string }[];
}

type Point = readonly [x: number, y: number];

const HOVER_WIDTH = 14;
/** From this many lines on, dashes are hard to tell apart, so short names are also written at their ends. */
const LEAST_CROWD = 4;

const styleOf = ({ style, thin }: Series, index: number): string =>
  thin ? 'thin' : `s${(style ?? index) % SERIES_STYLES}`;

/** The unbroken stretches of a series, in pixels. Where points crowd, a pixel keeps its lowest and its highest. */
function stretches({ x, y }: Series, spec: LineChart, area: Plot): Point[][] {
  const runs: Point[][] = [[]];
  let column: Point[] = [];
  const flush = (): void => {
    const kept = [least(column, (point) => point[1]), greatest(column, (point) => point[1])];
    runs[runs.length - 1].push(...(column.length > 2 ? column.filter((point) => kept.includes(point)) : column));
    column = [];
  };
  for (let i = 0; i < x.length; i++) {
    const value = y[i];
    const across = area.x.at(x[i]);
    if (fitsAxis(spec.y, value) && across > area.left - 0.5 && across < area.right + 0.5) {
      if (column.length > 0 && Math.floor(across) !== Math.floor(column[0][0])) flush();
      column.push([across, area.y.at(value)]);
    } else if (column.length > 0) {
      flush();
      runs.push([]);
    }
  }
  flush();
  return runs.filter((run) => run.length > 0);
}

const pathThrough = (points: readonly Point[]): string =>
  `M${points.map((point) => point.map(pixels).join(' ')).join(' ')}`;

function drawSeries(series: Series, style: string, spec: LineChart, area: Plot): Content {
  const runs = stretches(series, spec, area);
  const shaded = (run: Point[]): string => {
    const base = area.y.at(0);
    return pathThrough([[run[0][0], base], ...run, [run[run.length - 1][0], base]]);
  };
  return [
    series.area && element('path', { class: `area ${style}`, d: runs.map(shaded).join('') }),
    element('path', { class: `line ${style}`, d: runs.map(pathThrough).join('') }),
    runs
      .flatMap((run) => (series.dots || run.length === 1 ? run : []))
      .map(([cx, cy]) => element('circle', { class: `fill ${style}`, cx, cy, r: 3 })),
  ];
}

/** Invisible strips, each with a tooltip that reads off the series at the nearest point of the first. */
function hoverStrips(spec: LineChart, { x, left, right, top, bottom }: Plot): Markup[] {
  const named = spec.series.filter((series) => !series.thin && series.x.length > 0);
  if (named.length === 0) return [];
  const strips = Math.round((right - left) / HOVER_WIDTH);
  const width = (right - left) / strips;
  return range(strips).map((strip) => {
    const at = named[0].x[bisectCenter(named[0].x, x.valueAt(left + (strip + 0.5) * width))];
    const readings = named.flatMap((series) => {
      const value = series.y[bisectCenter(series.x, at)];
      const covers = series.x[0] <= at && at <= series.x[series.x.length - 1];
      return covers && fitsAxis(spec.y, value) ? `${series.name}: ${valueText(spec.y, value)}` : [];
    });
    const place = { x: left + strip * width, y: top, width, height: bottom - top };
    return element('rect', { class: 'hover', ...place }, tooltip([valueText(spec.x, at), ...readings].join('\n')));
  });
}

/** Lines against time or a number, told apart by dash as well as by colour. */
export function lineChart(spec: LineChart, width: number): string {
  const { series, markers = [] } = spec;
  const covered = (axis: 'x' | 'y'): number[] =>
    [
      ...series.flatMap((each) => extent(Array.from(each[axis]).filter((value) => fitsAxis(spec[axis], value)))),
      ...markers.map((marker) => marker[axis]),
      ...(axis === 'y' && series.some(({ area }) => area) ? [0] : []),
    ].filter((value) => value !== undefined);
  const marker = (cx: number, cy: number, text?: string): Markup =>
    element('circle', { class: 'marker', cx, cy, r: 4.5 }, text && tooltip(text));
  const entries: LegendEntry[] = [
    ...(series.length > 1 ? series : []).map((each, index) => ({
      name: each.name,
      swatch: lineSwatch(`line ${styleOf(each, index)}`),
    })),
    ...markers.map(({ label }) => ({ name: label, swatch: marker(12, 0) })),
  ];
  const ends = series.flatMap(({ name, y, thin }) => {
    const last = y[y.length - 1];
    return !thin && fitsAxis(spec.y, last) ? { name, last } : [];
  });
  const room = widest(ends.map(({ name }) => name)) + LEADER_WIDTH;
  const margin = ends.length >= LEAST_CROWD && room < 0.2 * width ? room : undefined;
  return plot(spec, width, { values: { x: covered('x'), y: covered('y') }, entries, margin }, (area) => [
    margin !== undefined &&
      endLabels(
        ends.map(({ name, last }) => ({ name, y: area.y.at(last) })),
        area,
      ),
    series.map((each, index) => drawSeries(each, styleOf(each, index), spec, area)).reverse(),
    hoverStrips(spec, area),
    markers.map(({ x, y, label }) => marker(area.x.at(x), area.y.at(y), label)),
  ]);
}

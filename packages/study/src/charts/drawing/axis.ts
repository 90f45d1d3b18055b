import { extent, pairs } from 'd3-array';
import { scaleLinear, scaleLog, scaleUtc } from 'd3-scale';
import { utcFormat } from 'd3-time-format';
import { closingDay, closingMoment, formatter, isValue, significant } from './formats.js';
import { element, type Markup } from './markup.js';
import { label, LINE_HEIGHT, textWidth } from './text.js';

export interface Axis {
  /** What is measured, with its unit. */
  label: string;
  /** Times are epoch milliseconds, shown in UTC. Default: linear. */
  scale?: 'linear' | 'log' | 'time';
  /** `percent` shows fractions as percentages; `count` keeps the ticks whole. */
  unit?: 'percent' | 'count';
  /** Default: the extent of the data, and of `include`. */
  domain?: readonly [number, number];
  include?: readonly number[];
}

export interface Scale {
  at(value: number): number;
  valueAt(position: number): number;
  ticks: { position: number; text: string }[];
}

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** The height of the ticks and the label under a plot. */
export const AXIS_HEIGHT = 42;

export function valueText({ scale, unit }: Axis, value: number): string {
  if (scale === 'time') return closingMoment(value);
  return unit === 'percent' ? `${significant(100 * value)}%` : significant(value);
}

export const fitsAxis = (axis: Axis, value: number | null | undefined): value is number =>
  isValue(value) && (axis.scale !== 'log' || value > 0);

function domainOf(axis: Axis, values: readonly (number | null)[]): readonly [number, number] {
  if (axis.domain) return axis.domain;
  const [low = 1, high = 1] = extent([...values, ...(axis.include ?? [])].filter((value) => fitsAxis(axis, value)));
  if (low < high) return [low, high];
  return axis.scale === 'log' ? [low / 2, high * 2] : [low - 1, high + 1];
}

/** The coarsest name that places a tick: a year, a month, a day or a time. */
function timeTick(date: Date): string {
  if (date.getUTCMilliseconds()) return utcFormat(':%S.%L')(date);
  if (date.getUTCSeconds()) return utcFormat('%H:%M:%S')(date);
  if (date.getUTCHours() || date.getUTCMinutes()) return utcFormat('%H:%M')(date);
  if (date.getUTCDate() > 1) return utcFormat('%-d %b')(date);
  return utcFormat(date.getUTCMonth() ? '%b' : '%Y')(date);
}

function scaleWith(axis: Axis, domain: readonly number[], range: readonly number[], wanted: number): Scale {
  if (axis.scale === 'time') {
    const at = scaleUtc(domain, range);
    const ticks = at.ticks(wanted).map((date) => ({ position: at(date), text: timeTick(date) }));
    return { at, valueAt: (position) => at.invert(position).getTime(), ticks };
  }
  if (axis.scale === 'log') {
    const at = scaleLog(domain, range);
    const named = at.tickFormat(wanted, ',~r');
    const ticks = at.ticks(wanted).filter((value) => named(value) !== '');
    return {
      at,
      valueAt: at.invert,
      ticks: ticks.map((value) => ({ position: at(value), text: valueText(axis, value) })),
    };
  }
  const at = scaleLinear(domain, range);
  if (!axis.domain) at.nice(Math.max(5, wanted));
  const write = axis.unit === 'count' ? formatter(',d') : at.tickFormat(wanted, axis.unit === 'percent' ? ',%' : ',f');
  const ticks = at.ticks(wanted).filter((value) => axis.unit !== 'count' || Number.isInteger(value));
  return { at, valueAt: at.invert, ticks: ticks.map((value) => ({ position: at(value), text: write(value) })) };
}

/** With as many ticks as have room for their labels. */
export function horizontalScale(axis: Axis, values: readonly (number | null)[], left: number, right: number): Scale {
  const domain = domainOf(axis, values);
  const isRoomy = ({ ticks }: Scale): boolean =>
    pairs(ticks).every(([a, b]) => b.position - a.position >= (textWidth(a.text) + textWidth(b.text)) / 2 + 6);
  for (let wanted = Math.max(4, Math.round((right - left) / (axis.scale === 'time' ? 55 : 70))); ; wanted--) {
    const scale = scaleWith(axis, domain, [left, right], wanted);
    if (wanted === 1 || isRoomy(scale)) return scale;
  }
}

export const verticalScale = (axis: Axis, values: readonly (number | null)[], top: number, bottom: number): Scale =>
  scaleWith(axis, domainOf(axis, values), [bottom, top], Math.max(3, Math.round((bottom - top) / 45)));

/** Ticks seldom name the year, or within one day the date, so the label of a time axis gives its range. */
function axisLabel(axis: Axis, scale: Scale, { left, right }: Box): string {
  if (axis.scale !== 'time') return axis.label;
  const days = new Set([left, right].map((position) => closingDay(scale.valueAt(position))));
  return `${axis.label} (UTC), ${[...days].join(' to ')}`;
}

/** `width` is the chart's, which no label may leave. */
export function bottomAxis(axis: Axis, scale: Scale, box: Box, width: number): Markup {
  const { left, right, top, bottom } = box;
  const centred = (text: string, x: number, y: number, kind: string): Markup => {
    const half = Math.min(textWidth(text), width) / 2;
    return label(text, { class: `${kind} middle`, x: Math.max(half, Math.min(width - half, x)), y }, width);
  };
  return element(
    'g',
    {},
    scale.ticks.map(({ position, text }) => [
      element('line', { class: 'grid', x1: position, x2: position, y1: top, y2: bottom + 4 }),
      centred(text, position, bottom + 13, 'tick'),
    ]),
    element('line', { class: 'edge', x1: left, x2: right, y1: bottom, y2: bottom }),
    centred(axisLabel(axis, scale, box), (left + right) / 2, bottom + 32, 'axis'),
  );
}

/** The label lies flat above the ticks, where it is easier to read and takes no width. */
export function leftAxis(axis: Axis, scale: Scale, { left, right, top }: Box): Markup {
  return element(
    'g',
    {},
    label(axis.label, { class: 'axis', x: 0, y: top - LINE_HEIGHT - 4 }, right),
    scale.ticks.map(({ position, text }) => [
      element('line', { class: 'grid', x1: left, x2: right, y1: position, y2: position }),
      label(text, { class: 'tick end', x: left - 6, y: position }),
    ]),
  );
}

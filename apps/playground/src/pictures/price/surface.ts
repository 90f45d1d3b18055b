import { scaleLinear } from 'd3-scale';
import type { Column, Viewport } from './viewport.js';

export const AXIS_WIDTH = 62;
export const TIME_AXIS_HEIGHT = 40;
export const TITLE_HEIGHT = 24;

/** A canvas, the rows that it shows, and the theme's colours. */
export interface Surface {
  context: CanvasRenderingContext2D;
  view: Viewport;
  /** Of the plots, without the axis on their right. */
  width: number;
  x(row: number): number;
  colours: Record<'ink' | 'muted' | 'grid' | 'paper' | 'up' | 'down', string>;
}

/** A horizontal strip of the surface, with its own vertical scale. */
export interface Strip extends Surface {
  top: number;
  bottom: number;
  y(value: number): number;
}

export function surfaceOf(canvas: HTMLCanvasElement, view: Viewport, fullWidth: number, height: number): Surface {
  canvas.width = Math.round(fullWidth * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(devicePixelRatio, devicePixelRatio);
  const style = getComputedStyle(canvas);
  const [ink, muted, grid, paper, up, down] = ['ink', 'muted', 'grid', 'paper', '1', '2'].map((name) =>
    style.getPropertyValue(`--chart-${name}`),
  );
  context.font = `12px ${style.fontFamily}`;
  context.textBaseline = 'middle';
  const width = fullWidth - AXIS_WIDTH;
  return {
    context,
    view,
    width,
    x: scaleLinear([view.from, view.to], [0, width]),
    colours: { ink, muted, grid, paper, up, down },
  };
}

export function stroke(
  { context }: Surface,
  colour: string,
  points: [x: number, y: number][],
  dashes: number[] = [],
): void {
  context.strokeStyle = colour;
  context.setLineDash(dashes);
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.stroke();
  context.setLineDash([]);
}

export function write(
  { context, colours }: Surface,
  text: string,
  x: number,
  y: number,
  align: CanvasTextAlign = 'left',
): void {
  context.fillStyle = colours.muted;
  context.textAlign = align;
  context.fillText(text, x, y);
}

/** The middle of a pixel, where a thin line is sharp. */
export const crisp = (position: number): number => Math.floor(position) + 0.5;

interface StripSpec {
  title: string;
  top: number;
  bottom: number;
  /** The scale covers the finite ones. */
  values: number[];
  unit?: 'percent';
}

/** Draws a strip's title, grid and axis, then has `draw` fill it, clipped to its edges. */
export function drawStrip(
  surface: Surface,
  { title, top, bottom, values, unit }: StripSpec,
  draw: (strip: Strip) => void,
): void {
  const { context, width, colours } = surface;
  const finite = values.filter(Number.isFinite);
  const [low, high] = finite.length > 0 ? [Math.min(...finite), Math.max(...finite)] : [0, 1];
  const margin = 0.06 * (high - low) || Math.abs(high) / 1000 || 1;
  const y = scaleLinear([low - margin, high + margin], [bottom, top]);
  const count = Math.max(3, Math.round((bottom - top) / 55));
  const format = y.tickFormat(count, unit ? '%' : high >= 1e6 ? '~s' : high - low < 1e-5 ? '.1e' : ',f');
  write(surface, title, 0, top - TITLE_HEIGHT / 2);
  for (const tick of y.ticks(count)) {
    stroke(surface, colours.grid, [
      [0, crisp(y(tick))],
      [width, crisp(y(tick))],
    ]);
    write(surface, format(tick), width + 8, y(tick));
  }
  context.save();
  context.beginPath();
  context.rect(0, top, width, bottom - top);
  context.clip();
  draw({ ...surface, top, bottom, y });
  context.restore();
  stroke(surface, colours.muted, [
    [0, crisp(bottom)],
    [width, crisp(bottom)],
  ]);
}

export function drawLine({ context, x, y }: Strip, columns: Column[], colour: string): void {
  context.strokeStyle = colour;
  context.lineWidth = 1.25;
  context.lineJoin = 'bevel';
  context.beginPath();
  let isBroken = true;
  for (const { at, low, high } of columns) {
    if (low <= high) {
      if (isBroken) context.moveTo(x(at), y(low));
      context.lineTo(x(at), y(low));
      context.lineTo(x(at), y(high));
    }
    isBroken = low > high;
  }
  context.stroke();
  context.lineWidth = 1;
}

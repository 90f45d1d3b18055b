import { DAY_MS, lowerBound } from '@afml/core';
import { scaleLinear } from 'd3-scale';
import { closingDay } from '../../ui/formats.js';
import { boxedBets, drawBox, drawEvents } from './draw-bets.js';
import type { Pane, Scene } from './prices.js';
import {
  crisp,
  drawLine,
  drawStrip,
  type Strip,
  stroke,
  type Surface,
  TIME_AXIS_HEIGHT,
  TITLE_HEIGHT,
  write,
} from './surface.js';
import { type Column, columnsOf } from './viewport.js';

const PANE_HEIGHT = 96;
const PANE_GAP = 8 + TITLE_HEIGHT;
const LEAST_CANDLE_WIDTH = 3;

export const sceneHeight = ({ panes = [] }: Scene, priceHeight: number): number =>
  TITLE_HEIGHT + priceHeight + panes.length * (PANE_GAP + PANE_HEIGHT) + TIME_AXIS_HEIGHT;

/** Rising candles are hollow and falling ones solid. Under barrier boxes, they leave the colours to those. */
function drawPrices(strip: Strip, { prices: { open, close }, barriers }: Scene, columns: Column[]): void {
  const { context, colours, x, y } = strip;
  const pitch = x(1) - x(0);
  if (!open || pitch < LEAST_CANDLE_WIDTH) return drawLine(strip, columns, barriers ? colours.ink : colours.up);
  const half = Math.max(1, Math.floor(0.33 * pitch));
  for (const { at, first: row, low, high } of columns) {
    const isRising = close[row] >= open[row];
    const colour = barriers ? colours.ink : isRising ? colours.up : colours.down;
    const middle = crisp(x(at));
    stroke(strip, colour, [
      [middle, y(low)],
      [middle, y(high)],
    ]);
    const body = [
      middle - half,
      crisp(y(open[row])),
      2 * half,
      crisp(y(close[row])) - crisp(y(open[row])) || 0.01,
    ] as const;
    context.fillStyle = isRising ? colours.paper : colour;
    context.fillRect(...body);
    context.strokeRect(...body);
  }
}

function drawOpening(strip: Strip, { prices, tradedFrom }: Scene): void {
  const { context, colours, top, bottom } = strip;
  const edge = tradedFrom === undefined ? 0 : strip.x(lowerBound(prices.time, tradedFrom));
  if (edge <= 0) return;
  context.fillStyle = colours.muted;
  context.globalAlpha = 0.1;
  context.fillRect(0, top, edge, bottom - top);
  context.globalAlpha = 1;
  if (edge > 170) write(strip, 'Opening stretch: not traded', 8, top + 12);
}

function drawPane(surface: Surface, { name, values, level, unit }: Pane, top: number): void {
  const columns = columnsOf(values, values, surface.view, surface.width);
  const covered = [...columns.flatMap(({ low, high }) => [low, high]), level?.value ?? NaN];
  const title = level ? `${name} (dashed: ${level.label})` : name;
  drawStrip(surface, { title, top, bottom: top + PANE_HEIGHT, values: covered, unit }, (strip) => {
    drawLine(strip, columns, strip.colours.up);
    if (level)
      stroke(
        strip,
        strip.colours.down,
        [
          [0, crisp(strip.y(level.value))],
          [strip.width, crisp(strip.y(level.value))],
        ],
        [5, 4],
      );
  });
}

/** Rows are evenly spaced whatever their times, as suits bars that are sampled by activity. */
function drawTimeAxis(surface: Surface, { prices: { time }, unit }: Scene, bottom: number): void {
  const { view, width, x, colours } = surface;
  const iso = (row: number): string =>
    unit === 'bar' && time[row] % DAY_MS === 0
      ? `${closingDay(time[row])}T24:00:00.000`
      : new Date(time[row]).toISOString();
  const [first, last] = [Math.floor(view.from), Math.min(time.length, Math.ceil(view.to)) - 1];
  const span = time[last] - time[first];
  const [start, end] = span > 20 * DAY_MS ? [0, 10] : span > DAY_MS / 2 ? [5, 16] : span > 20_000 ? [11, 19] : [11, 23];
  const rows = scaleLinear([first, last], [0, 1]).ticks(Math.max(4, width / 130));
  let free = 0;
  for (const row of rows.filter(Number.isInteger)) {
    const [at, text] = [crisp(x(row + 0.5)), iso(row).slice(start, end).replace('T', ' ')];
    const half = surface.context.measureText(text).width / 2;
    if (at - half < free || at > width) continue;
    free = at + half + 10;
    stroke(surface, colours.muted, [
      [at, bottom],
      [at, bottom + 4],
    ]);
    write(surface, text, at, bottom + 14, 'center');
  }
  const days = [...new Set([first, last].map((row) => iso(row).slice(0, 10)))].join(' to ');
  write(
    surface,
    width > 400 ? `Time (UTC), one step a ${unit}: ${days}` : `Time (UTC), ${days}`,
    width / 2,
    bottom + 32,
    'center',
  );
}

/** `chosenBet` gets a box of its own, on top of the others. */
export function drawScene(surface: Surface, scene: Scene, priceHeight: number, chosenBet?: number): void {
  const { prices, barriers, panes = [] } = scene;
  if (prices.close.length === 0) return;
  const columns = columnsOf(prices.low ?? prices.close, prices.high ?? prices.close, surface.view, surface.width);
  const boxed = barriers ? boxedBets(barriers, surface.view) : [];
  const values = [
    ...columns.flatMap(({ low, high }) => [low, high]),
    ...boxed.flatMap((bet) => (barriers ? [barriers.profitPrice[bet], barriers.stopPrice[bet]] : [])),
  ];
  const bottom = TITLE_HEIGHT + priceHeight;
  drawStrip(surface, { title: 'Price (in the data’s currency)', top: TITLE_HEIGHT, bottom, values }, (strip) => {
    drawOpening(strip, scene);
    if (barriers) {
      for (const bet of boxed) if (bet !== chosenBet) drawBox(strip, barriers, prices, bet, false);
      if (chosenBet !== undefined) drawBox(strip, barriers, prices, chosenBet, true);
      drawEvents(strip, barriers, prices);
    }
    drawPrices(strip, scene, columns);
  });
  panes.forEach((pane, place) => drawPane(surface, pane, bottom + PANE_GAP + place * (PANE_GAP + PANE_HEIGHT)));
  drawTimeAxis(surface, scene, sceneHeight(scene, priceHeight) - TIME_AXIS_HEIGHT);
}

import { Exit, lowerBound } from '@afml/core';
import type { Barriers, Prices } from './prices.js';
import { crisp, type Strip, stroke } from './surface.js';
import type { Viewport } from './viewport.js';

/** With more rows than this in view, boxes would be slivers. */
export const MOST_ROWS_WITH_BETS = 1200;

/** Bets overlap heavily, so boxes are drawn for a chain of them, each opening after the last one has ended. */
export function boxedBets({ start, end }: Barriers, { from, to }: Viewport): number[] {
  const bets: number[] = [];
  if (to - from > MOST_ROWS_WITH_BETS) return bets;
  for (let bet = 0; bet < start.length && start[bet] < to; bet = lowerBound(start, end[bet] + 1)) {
    if (end[bet] >= from) bets.push(bet);
  }
  return bets;
}

/** The profit-take is a solid edge and the stop a dashed one. The box ends where the bet did. */
export function drawBox(strip: Strip, barriers: Barriers, { close }: Prices, bet: number, isChosen: boolean): void {
  const { context, colours, x, y, top, bottom } = strip;
  const [left, right] = [barriers.start[bet], barriers.end[bet]].map((row) => crisp(x(row + 0.5)));
  const [profit, stop] = [barriers.profitPrice[bet], barriers.stopPrice[bet]].map((price) =>
    crisp(Math.max(top - 2, Math.min(bottom + 2, y(price)))),
  );
  const exit = barriers.exit[bet];
  const colour = exit === Exit.profit ? colours.up : exit === Exit.stop ? colours.down : colours.muted;
  context.fillStyle = colour;
  context.globalAlpha = isChosen ? 0.28 : 0.11;
  context.fillRect(left, profit, right - left, stop - profit);
  context.globalAlpha = 1;
  context.lineWidth = isChosen ? 2.5 : 1.5;
  stroke(strip, colours.up, [
    [left, profit],
    [right, profit],
  ]);
  stroke(
    strip,
    colours.down,
    [
      [left, stop],
      [right, stop],
    ],
    [4, 3],
  );
  context.lineWidth = 1;
  if (exit === Exit.time)
    stroke(
      strip,
      colours.muted,
      [
        [right, profit],
        [right, stop],
      ],
      [2, 3],
    );
  context.beginPath();
  context.arc(right, y(close[barriers.end[bet]]), 3.5, 0, 2 * Math.PI);
  context.fill();
}

/** A triangle under the bar for a long bet, and one over it for a short. */
export function drawEvents({ context, colours, view, x, y }: Strip, { start, side }: Barriers, prices: Prices): void {
  if (view.to - view.from > MOST_ROWS_WITH_BETS) return;
  const { close, high = close, low = close } = prices;
  const size = view.to - view.from > 400 ? 2.5 : 4;
  for (let bet = lowerBound(start, view.from - 1); bet < start.length && start[bet] < view.to; bet++) {
    const row = start[bet];
    const down = side[bet] > 0 ? 1 : -1;
    const tip = y(side[bet] > 0 ? low[row] : high[row]) + 5 * down;
    context.fillStyle = side[bet] > 0 ? colours.up : colours.down;
    context.beginPath();
    context.moveTo(x(row + 0.5), tip);
    context.lineTo(x(row + 0.5) - size, tip + 1.7 * size * down);
    context.lineTo(x(row + 0.5) + size, tip + 1.7 * size * down);
    context.fill();
  }
}

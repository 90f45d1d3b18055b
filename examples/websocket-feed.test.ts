import { expect, it } from 'vitest';
import { demonstration, follow, localExchange } from './websocket-feed.js';

it('gives the positions of a batch run, across a dropped connection that repeats trades', async () => {
  const { strategy, later } = await demonstration();
  const exchange = await localExchange(later);
  const positions = [];
  await follow(strategy, exchange.url, ({ position }) => positions.push(position)).finally(exchange.close);
  expect(positions).toEqual(
    strategy
      .stream()
      .push(later)
      .map(({ position }) => position),
  );
  expect(positions.some((position) => position !== 0)).toBe(true);
});

/** What the tick rule remembers between chunks. */
export interface TickRuleState {
  price: number;
  side: number;
}

export function tickRuleState(): TickRuleState {
  return { price: NaN, side: 0 };
}

/** One step of {@link tickRule}. */
export function tickSide(price: number, previousPrice: number, previousSide: number): number {
  // Arithmetic rather than branches: the direction of a tick is not predictable.
  const move = +(price > previousPrice) - +(price < previousPrice);
  return move | (previousSide & ((move & 1) - 1));
}

/**
 * Guesses each trade's aggressor (§19.3.1): +1 after a rise, −1 after a fall, the last side when the price repeats.
 * Trades before the first price change get 0, where the book assumes a buy. Updates `state` for the next chunk.
 */
export function tickRule(prices: ArrayLike<number>, state: TickRuleState = tickRuleState()): Int8Array {
  const sides = new Int8Array(prices.length);
  let { price: previous, side } = state;
  for (let i = 0; i < prices.length; i++) {
    const price = prices[i];
    side = tickSide(price, previous, side);
    sides[i] = side;
    previous = price;
  }
  state.price = previous;
  state.side = side;
  return sides;
}

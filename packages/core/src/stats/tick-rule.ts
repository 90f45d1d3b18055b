/** What the tick rule remembers between chunks. */
export interface TickRuleState {
  price: number;
  side: number;
}

export function tickRuleState(): TickRuleState {
  return { price: NaN, side: 0 };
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
    // Arithmetic rather than branches: the direction of a tick is not predictable.
    const move = Number(price > previous) - Number(price < previous);
    side = move | (side & ((move & 1) - 1));
    sides[i] = side;
    previous = price;
  }
  state.price = previous;
  state.side = side;
  return sides;
}

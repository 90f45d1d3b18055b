import { AfmlError } from '@afml/core';

/** Returns need a positive price. `position` counts from the start of the series or stream. */
export function checkPrice(price: number, position: number, column = 'close'): void {
  if (price > 0 && price < Infinity) return;
  throw new AfmlError('bad-input', `The ${column} at position ${position} is ${price}, so it has no return.`, {
    remedy: Number.isFinite(price)
      ? 'Use positive prices. For rolled futures or a spread, use ratio adjustment or compound the rolled returns.'
      : 'Remove that row, or fill it with the last known price.',
    column,
    value: price,
  });
}

export function checkPrices(prices: Float64Array, offset: number, column = 'close'): void {
  for (let i = 0; i < prices.length; i++) {
    if (!(prices[i] > 0 && prices[i] < Infinity)) checkPrice(prices[i], offset + i, column);
  }
}

export function checkRange(high: number, low: number, position: number): void {
  if (low > 0 && low <= high && high < Infinity) return;
  checkPrice(high, position, 'high');
  checkPrice(low, position, 'low');
  throw new AfmlError('bad-input', `The high at position ${position} is ${high}, below the low of ${low}.`, {
    remedy: 'Check that the high and low columns are not swapped.',
    column: 'high',
    value: high,
  });
}

export function checkSameLength(name: string, values: ArrayLike<number>, length: number): void {
  if (values.length === length) return;
  throw new AfmlError('bad-input', `${name} has ${values.length} values, but there are ${length} bars.`, {
    remedy: 'Give one value for each bar.',
    column: name,
  });
}

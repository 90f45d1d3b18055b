import { defineIndicator, type Numbers } from '@afml/core';
import { requireNonNegative } from '../formula/checks.js';
import { evaluate, type Formula, type OptionsOf } from '../formula/formula.js';
import { onInputs, singleSeries } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { shareState, windowShare, type ShareState } from '../window/share.js';

const shareOptions = { window: windowOption(50) };
type CountShare = Formula<typeof shareOptions, ShareState>;

function countShare(name: string, partName: string, wholeName: string): CountShare {
  return {
    name,
    options: shareOptions,
    tags: ({ window }) => [window],
    warmUp: ({ window }) => window - 1,
    init: ({ window }) => shareState(window),
    step(state, [part, whole]) {
      requireNonNegative(name, partName, part);
      requireNonNegative(name, wholeName, whole);
      return [windowShare(state, part, whole)];
    },
  };
}

const roundSizes = countShare('roundSizeShare', 'roundTicks', 'ticks');
const cancelled = countShare('cancellationRate', 'cancellations', 'orders');

/**
 * The share of a window's trades that have a round size (§19.6.1), a mark of people rather than machines.
 * Bars built from trades carry both counts. A window without trades gives 0.
 */
export function roundSizeShare(
  { roundTicks, ticks }: { roundTicks?: Numbers; ticks?: Numbers },
  options: OptionsOf<CountShare> = {},
): Float64Array {
  return evaluate(roundSizes, { roundTicks, ticks }, options)[0];
}

/** Cancellations for each new order over a window (§19.6.2), from their counts in each row. 0 without orders. */
export function cancellationRate(
  { cancellations, orders }: { cancellations: Numbers; orders: Numbers },
  options: OptionsOf<CountShare> = {},
): Float64Array {
  return evaluate(cancelled, { cancellations, orders }, options)[0];
}

/** {@link roundSizeShare} as an indicator. */
export const RoundSizeShare = defineIndicator({
  id: 'round-size-share',
  version: 1,
  description: 'The share of trades that have a round size.',
  module: import.meta.url,
  ...onInputs(roundSizes, {}),
  inputs: () => ['roundTicks', 'ticks'],
});

/** {@link cancellationRate} as an indicator. `KnownColumns` with `aggregate: 'sum'` counts order events by bar. */
export const CancellationRate = defineIndicator({
  id: 'cancellation-rate',
  version: 1,
  description: 'Cancellations for each new order.',
  module: import.meta.url,
  ...onInputs(cancelled, {
    cancellations: singleSeries.describe('The orders cancelled in each bar.'),
    orders: singleSeries.describe('The orders placed in each bar.'),
  }),
  inputs: ({ cancellations, orders }) => [cancellations, orders],
});

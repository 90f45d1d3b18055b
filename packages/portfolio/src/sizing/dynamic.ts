import { parseOptions } from '@afml/core';
import { z } from 'zod';

const width = z.number().positive();
const maxPosition = z.int().min(1).max(1e7);

const calibration = z.strictObject({ divergence: z.number().positive(), size: z.number().gt(0).lt(1) });
const sizing = z.strictObject({ forecast: z.number(), price: z.number(), width });
const targeting = sizing.extend({ maxPosition });
const order = z
  .strictObject({ position: z.int(), target: z.int(), forecast: z.number(), width, maxPosition })
  .refine((o) => Math.max(Math.abs(o.position), Math.abs(o.target)) <= o.maxPosition, {
    path: ['maxPosition'],
    error: 'the position and the target must lie within ±maxPosition',
  });

/** The `width` at which a forecast that is `divergence` away from the price gets this `size`. */
export function calibrateWidth(options: z.input<typeof calibration>): number {
  const { divergence, size } = parseOptions(calibration, options, 'calibrateWidth');
  return divergence ** 2 * (1 / size ** 2 - 1);
}

/** A size that shrinks as the price nears the forecast (§10.6): x / √(width + x²), with x = forecast − price. */
export function dynamicSize(options: z.input<typeof sizing>): number {
  const { forecast, price, width } = parseOptions(sizing, options, 'dynamicSize');
  return (forecast - price) / Math.hypot(Math.sqrt(width), forecast - price);
}

/** {@link dynamicSize} in whole units out of `maxPosition`, rounded towards zero. */
export function targetPosition(options: z.input<typeof targeting>): number {
  const { maxPosition, ...inputs } = parseOptions(targeting, options, 'targetPosition');
  // The margin keeps a size of 0.29 out of 100 from truncating to 28, and adding 0 clears a negative zero.
  return Math.trunc(dynamicSize(inputs) * maxPosition * (1 + 1e-12)) + 0;
}

/**
 * The break-even limit price of an order from `position` to `target`: the mean, over each position reached on the way,
 * of the price at which that position is the right size. Snippet 10.4 agrees when adding to a long, and is wrong for
 * shorts and reductions. An unchanged position gives its own price. No price justifies the maximum position itself, so
 * its last unit is priced half a unit short of it.
 */
export function limitPrice(options: z.input<typeof order>): number {
  const { position, target, forecast, width, maxPosition } = parseOptions(order, options, 'limitPrice');
  const divergenceAt = (units: number): number => {
    const size = (Math.sign(units) * Math.min(Math.abs(units), maxPosition - 0.5)) / maxPosition;
    return size * Math.sqrt(width / (1 - size * size));
  };
  if (target === position) return forecast - divergenceAt(position);
  const direction = Math.sign(target - position);
  let total = 0;
  for (let units = target; units !== position; units -= direction) total += divergenceAt(units);
  return forecast - total / Math.abs(target - position);
}

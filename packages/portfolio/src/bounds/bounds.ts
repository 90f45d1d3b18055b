import { AfmlError, type Assets, suggestNames } from '@afml/core';
import { sum } from '@afml/core/stats';
import { z } from 'zod';

export interface Bounds {
  readonly lower: Float64Array;
  readonly upper: Float64Array;
}

type Limit = number | Readonly<Record<string, number>>;
type LimitSchema = z.ZodDefault<z.ZodType<Limit, Limit>>;

const ROUNDING = 1e-12;

/** The `minWeight` and `maxWeight` options, each weight checked by `weight`. */
export function boundOptions(
  weight: z.ZodNumber = z.number().min(0).max(1),
): Record<'minWeight' | 'maxWeight', LimitSchema> {
  const limit: z.ZodType<Limit, Limit> = z.union([weight, z.record(z.string(), weight)]);
  return {
    minWeight: limit.default(0).describe('Least weight: one number, or one by asset name (others get 0).'),
    maxWeight: limit.default(1).describe('Greatest weight: one number, or one by asset name (others get 1).'),
  };
}

export function longOnly(count: number): Bounds {
  return { lower: new Float64Array(count), upper: new Float64Array(count).fill(1) };
}

/** Each asset's bounds. Refuses unknown names, and bounds that no weights summing to 1 can meet. */
export function resolveBounds({ names, excluded }: Assets, options: { minWeight: Limit; maxWeight: Limit }): Bounds {
  const expand = (option: 'minWeight' | 'maxWeight', otherwise: number): Float64Array => {
    const limit = options[option];
    if (typeof limit === 'number') return new Float64Array(names.length).fill(limit);
    const unknown = Object.keys(limit).find((name) => !names.includes(name) && !excluded.includes(name));
    if (unknown !== undefined) {
      throw new AfmlError('bad-option', `There is no asset "${unknown}"`, {
        option,
        remedy: suggestNames(unknown, names),
      });
    }
    return Float64Array.from(names, (name) => (Object.hasOwn(limit, name) ? limit[name] : otherwise));
  };
  const lower = expand('minWeight', 0);
  const upper = expand('maxWeight', 1);

  const crossed = lower.findIndex((low, i) => low > upper[i]);
  if (crossed >= 0) {
    const problem = `Infeasible bounds: "${names[crossed]}" must hold at least ${lower[crossed]} and at most ${upper[crossed]}`;
    throw new AfmlError('bad-option', problem, { option: 'minWeight', remedy: 'Keep minWeight at or below maxWeight' });
  }
  const infeasible = (option: string, limits: Float64Array, remedy: string): AfmlError => {
    const total = Number(sum(limits).toPrecision(10));
    return new AfmlError('bad-option', `Infeasible bounds: over ${names.length} assets they add up to ${total}`, {
      option,
      remedy,
    });
  };
  if (sum(lower) > 1 + ROUNDING) throw infeasible('minWeight', lower, 'Lower them to a total of 1 or less');
  if (sum(upper) < 1 - ROUNDING) throw infeasible('maxWeight', upper, 'Raise them to a total of 1 or more');
  return { lower, upper };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

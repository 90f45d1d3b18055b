import { AfmlError } from '@afml/core';

/** Where a randomised search draws one parameter from. */
export interface Distribution<Value> {
  /** The value at `u`, which is uniform from 0 to below 1. */
  readonly quantile: (u: number) => Value;
  /** Every value it can take, when it is a list. */
  readonly values?: readonly Value[];
}

function checkBounds(name: string, low: number, high: number, valid: boolean, needs: string): void {
  if (valid && Number.isFinite(low) && Number.isFinite(high) && low <= high) return;
  throw new AfmlError('bad-option', `${name}(${low}, ${high}) is not a range.`, {
    remedy: `Give two ${needs}, the lower first.`,
  });
}

/** Numbers from `low` to `high`. SciPy's second argument is a width; this one is the upper end. */
export function uniform(low: number, high: number): Distribution<number> {
  checkBounds('uniform', low, high, true, 'finite numbers');
  return { quantile: (u) => low + u * (high - low) };
}

/** Numbers whose logarithm is uniform (§9.3.1): every factor of ten is as likely, which suits penalties and rates. */
export function logUniform(low: number, high: number): Distribution<number> {
  checkBounds('logUniform', low, high, low > 0, 'positive numbers');
  return { quantile: (u) => low * (high / low) ** u };
}

/** Whole numbers from `low` to `high`, both included. */
export function integer(low: number, high: number): Distribution<number> {
  checkBounds('integer', low, high, Number.isInteger(low) && Number.isInteger(high), 'whole numbers');
  return { quantile: (u) => low + Math.floor(u * (high - low + 1)) };
}

/** One of `values`, each as likely. A plain array in a search space means the same. */
export function choice<const Value>(values: readonly Value[]): Distribution<Value> {
  if (!Array.isArray(values) || values.length === 0) {
    throw new AfmlError('bad-option', 'A choice has no values.', { remedy: 'Give an array of at least one value.' });
  }
  return { values, quantile: (u) => values[Math.floor(u * values.length)] };
}

import { concatRows, isPlainObject, isTypedArray, type Numbers, pack, toFloat64 } from '@afml/core';

/** Whatever a component gave, as named columns of numbers. They may differ in length. */
export type Output = Record<string, Float64Array>;

/** A copy of every number in a value, by its path. */
export function outputOf(value: unknown): Output {
  const output: Output = {};
  const visit = (node: unknown, path: string): void => {
    if (isTypedArray(node)) output[path] = Float64Array.from(node);
    else if (typeof node === 'number') output[path] = Float64Array.of(node);
    else if (Array.isArray(node) || isPlainObject(node)) {
      for (const [key, item] of Object.entries(node)) visit(item, path ? `${path}.${key}` : key);
    }
  };
  visit(pack(value), '');
  return output;
}

export function joinOutputs(parts: readonly Output[]): Output {
  const names = new Set(parts.flatMap((part) => Object.keys(part)));
  return Object.fromEntries(
    [...names].map((name) => [name, concatRows(parts.map((part) => part[name] ?? toFloat64([])))]),
  );
}

function largest(values: Numbers): number {
  let most = 0;
  for (let row = 0; row < values.length; row++) {
    if (Number.isFinite(values[row])) most = Math.max(most, Math.abs(values[row]));
  }
  return most;
}

/** The first difference, in words. `tolerance` is a share of the column's largest value. */
export function firstDifference(expected: Output, actual: Output, tolerance = 0): string | undefined {
  for (const name of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
    const [before, after] = [expected[name] ?? [], actual[name] ?? []];
    const slack = tolerance * largest(before);
    for (let row = 0; row < Math.min(before.length, after.length); row++) {
      if (Object.is(before[row], after[row]) || Math.abs(before[row] - after[row]) <= slack) continue;
      return `"${name}" at row ${row} went from ${before[row]} to ${after[row]}`;
    }
    if (before.length !== after.length) return `"${name}" went from ${before.length} values to ${after.length}`;
  }
  return undefined;
}

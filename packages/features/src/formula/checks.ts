import { AfmlError, frame, toFloat64, type Frame, type FrameLike, type Numbers } from '@afml/core';

/** Series by name. One may be absent, as an optional bar column is, which is reported by that name. */
export type Named = Record<string, Numbers | undefined>;

/** The first row at which every input has left its warm-up; their length if there is none. */
export function firstCompleteRow(inputs: Float64Array[]): number {
  let row = 0;
  while (row < inputs[0].length && inputs.some((input) => Number.isNaN(input[row]))) row++;
  return row;
}

/** `firstRow` is the position of `values[0]` in the user's series. */
export function requireFinite(owner: string, values: Float64Array, firstRow: number): void {
  for (let i = 0; i < values.length; i++) {
    // x − x is NaN for NaN and for the infinities.
    if (values[i] - values[i] === 0) continue;
    throw new AfmlError('bad-input', `${owner} got ${values[i]} at row ${firstRow + i}.`, {
      remedy: 'Only a leading run of NaN (a warm-up) is allowed. Drop or fill that row.',
      value: values[i],
    });
  }
}

export function requireRows(owner: string, needed: number, rows: number): void {
  if (rows >= needed) return;
  throw new AfmlError('not-enough-data', `${owner} needs at least ${needed} values, but the data has ${rows}.`, {
    remedy: 'Use a shorter window or more data.',
  });
}

/** Catches a warm-up that depends on the data, such as filling volume buckets, and outlasts it. */
export function requireSomeValue(values: Frame): Frame {
  const empty = values.names.find((_, j) => values.rows > 0 && values.columns[j].every(Number.isNaN));
  if (empty === undefined) return values;
  throw new AfmlError('not-enough-data', `"${empty}" has no value on any of these ${values.rows} bars.`, {
    remedy: 'Shorten its window or its buckets, check that the columns it reads are filled, or leave it out.',
  });
}

/** Converts named inputs, which must be equally long. */
export function alignedInputs(owner: string, inputs: Named): Float64Array[] {
  const entries = Object.entries(inputs);
  const [firstName, first] = entries[0];
  return entries.map(([name, values]) => {
    if (typeof values?.length !== 'number') {
      throw new AfmlError('bad-input', `${owner} needs "${name}", which the data does not have.`, {
        remedy: `Pass "${name}" as an array of numbers.`,
        column: name,
      });
    }
    if (values.length === first?.length) return toFloat64(values);
    throw new AfmlError(
      'bad-input',
      `${owner} got ${first?.length} "${firstName}" values but ${values.length} "${name}" values.`,
      {
        remedy: 'Give every series one value for each row.',
        column: name,
      },
    );
  });
}

/** The columns of a feature matrix as named inputs. */
export function namedColumns(owner: string, X: FrameLike): Named {
  const { names, columns } = frame(X);
  if (names.length > 0) return Object.fromEntries(names.map((name, j) => [`X.${name}`, columns[j]]));
  throw new AfmlError('bad-input', `${owner} got a feature matrix with no columns.`, { remedy: 'Pass at least one.' });
}

/** Named inputs without their warm-up rows, for a statistic of the whole sample. */
export function completeRows(owner: string, inputs: Named): Float64Array[] {
  const columns = alignedInputs(owner, inputs);
  const first = firstCompleteRow(columns);
  const complete = columns.map((column) => column.subarray(first));
  for (const column of complete) requireFinite(owner, column, first);
  return complete;
}

export function requirePositive(owner: string, prices: Float64Array): void {
  for (let i = 0; i < prices.length; i++) {
    if (prices[i] > 0) continue;
    throw new AfmlError('bad-input', `${owner} needs positive prices, but got ${prices[i]}.`, {
      remedy: 'Remove the bad price, or use a ratio-adjusted series if this is a rolled future or a spread.',
      value: prices[i],
    });
  }
}

export function logPrices(owner: string, prices: Float64Array): Float64Array {
  requirePositive(owner, prices);
  const logs = new Float64Array(prices.length);
  for (let i = 0; i < prices.length; i++) logs[i] = Math.log(prices[i]);
  return logs;
}

export function requireNonNegative(owner: string, name: string, values: Float64Array): void {
  for (let i = 0; i < values.length; i++) {
    if (values[i] >= 0) continue;
    throw new AfmlError('bad-input', `${owner} got ${values[i]} in "${name}", which cannot be negative.`, {
      remedy: 'Check that the right column is passed, without a sign.',
      column: name,
      value: values[i],
    });
  }
}

export function requireRange(owner: string, high: Float64Array, low: Float64Array): void {
  for (let i = 0; i < high.length; i++) {
    if (high[i] >= low[i]) continue;
    throw new AfmlError('bad-input', `${owner} got a high of ${high[i]} under a low of ${low[i]}.`, {
      remedy: 'Check that the two columns are not swapped.',
      column: 'high',
      value: high[i],
    });
  }
}

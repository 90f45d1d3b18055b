import { AfmlError, Dataset, type Frame, positionsWhere, takeRows } from '@afml/core';

export const META_CLASSES = Float64Array.of(0, 1);

/** A column of calls as −1, 0 or +1. NaN is no call. */
export function readCalls(X: Frame, column: string): Float64Array {
  return X.column(column).map((call, row) => {
    if (call === 1 || call === -1) return call;
    if (call === 0 || Number.isNaN(call)) return 0;
    throw new AfmlError('bad-input', `The call in row ${row} is ${call}`, {
      column,
      remedy:
        "Use +1 to buy, −1 to sell and 0 or NaN for no call. Put any scaler inside the MetaLabeler's model, not before it",
    });
  });
}

export const calledRows = (calls: Float64Array): Int32Array => positionsWhere(calls.length, (row) => calls[row] !== 0);

/** Whether `y` already says if a bet gained, and is not a direction. */
function holdsGains({ side, classes }: Dataset, column: string | undefined): boolean {
  return (
    side !== undefined ||
    (column === 'side' && classes.length > 0 && classes.every((label) => label === 0 || label === 1))
  );
}

function checkLabelledSide({ side }: Dataset, calls: Float64Array): void {
  const row = side ? calls.findIndex((call, at) => call !== 0 && call !== Math.sign(side[at])) : -1;
  if (row < 0) return;
  throw new AfmlError('bad-input', `In row ${row} the primary calls ${calls[row]}, and the label is for another side`, {
    column: 'side',
    remedy: "Label with this primary's calls as the side, or label both sides",
  });
}

function checkDirections({ classes }: Dataset, calls: Float64Array): void {
  if (classes.length !== 2 || classes[0] !== 0 || classes[1] !== 1 || !calls.includes(-1)) return;
  throw new AfmlError('bad-input', 'Labels of 0 and 1 with no side do not say whether a short bet gained', {
    column: 'y',
    remedy: 'If 1 means that the bet gained, pass its side to dataset(). If it means up, label down as −1',
  });
}

/** 1 where the called bet gained. `column` names the feature that the calls came from, if any. */
function gains(data: Dataset, calls: Float64Array, column: string | undefined): Float64Array {
  const { longReturn, shortReturn, y } = data;
  if (longReturn && shortReturn)
    return calls.map((call, row) => Number((call > 0 ? longReturn : shortReturn)[row] > 0));
  if (holdsGains(data, column)) {
    checkLabelledSide(data, calls);
    return y.map((label) => Number(label > 0));
  }
  checkDirections(data, calls);
  return calls.map((call, row) => Number(call * y[row] > 0));
}

/** The rows that have a call, labelled by whether it gained. Their weights are worked out among themselves. */
export function betsOf(data: Dataset, calls: Float64Array, column: string | undefined): Dataset {
  const rows = calledRows(calls);
  if (rows.length === 0) {
    throw new AfmlError('not-enough-data', `The primary makes no call on any of these ${data.rows} rows`, {
      remedy: 'Use more data, fewer folds, or a primary that calls more often',
    });
  }
  const called = rows.length === data.rows ? data : data.take(rows);
  return called.withTarget(takeRows(gains(data, calls, column), rows), META_CLASSES);
}

/** One value for each of `length` rows: the given ones at `rows`, and 0 elsewhere. */
export function scatter(values: Float64Array, rows: Int32Array, length: number): Float64Array {
  const all = new Float64Array(length);
  for (let i = 0; i < rows.length; i++) all[rows[i]] = values[i];
  return all;
}

/** What each called bet returned, if the data has returns. */
function signedReturns(data: Dataset, calls: Float64Array, column: string | undefined): Float64Array | undefined {
  const { longReturn, shortReturn } = data;
  if (longReturn && shortReturn) return calls.map((call, row) => call && (call > 0 ? longReturn : shortReturn)[row]);
  const isSigned = holdsGains(data, column);
  return data.return?.map((value, row) => value * (isSigned ? Math.abs(calls[row]) : calls[row]));
}

/**
 * The same rows as `data`, labelled by whether the call gained, with the call as their side and its return as theirs.
 * A row with no call has no weight.
 */
export function scoredBets(data: Dataset, calls: Float64Array, column: string | undefined): Dataset {
  const bets = betsOf(data, calls, column);
  const sided = new Dataset({ ...data.columns(), side: calls, return: signedReturns(data, calls, column) });
  const rows = calledRows(calls);
  const labelled = sided.withTarget(scatter(bets.y, rows, data.rows), META_CLASSES);
  return bets.rows === data.rows ? labelled : labelled.withWeight(scatter(bets.sampleWeights(), rows, data.rows));
}

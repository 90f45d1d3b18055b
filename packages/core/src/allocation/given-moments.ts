import { type Numbers, takeRows, toFloat64 } from '../columns/arrays.js';
import { frame, Frame } from '../columns/frame.js';
import { AfmlError } from '../errors/error.js';
import { submatrix } from '../linalg/matrix.js';
import { suggestNames } from '../options/nearest-name.js';
import type { AllocatorData, Assets, GivenMoments } from './contracts.js';

const KEYS = ['covariance', 'names', 'mean'];
/** Slack for rounding, as a correlation; enough for a matrix that was computed in float32. */
const ROUNDING = 1e-6;
/** Rows and columns compared at once, so that reading down a column stays in the cache. */
const BLOCK = 64;

/** Tells moments from a table of returns, even one with an asset called "covariance". */
export function isGivenMoments(data: AllocatorData): data is GivenMoments {
  const covariance = (data as Partial<GivenMoments> | undefined)?.covariance;
  return covariance !== undefined && typeof (covariance as unknown as Numbers | null)?.[0] !== 'number';
}

/** The given covariance as named columns. */
export function squareMatrix(given: GivenMoments): Frame {
  const stray = Object.keys(given).find((key) => !KEYS.includes(key));
  if (stray !== undefined) {
    throw new AfmlError('bad-option', 'A covariance comes with no such option', {
      option: stray,
      remedy: suggestNames(stray, KEYS),
    });
  }
  const { covariance, names } = given;
  // The rows of a symmetric matrix are its columns, which saves transposing it.
  const matrix = Array.isArray(covariance)
    ? new Frame(names ?? covariance.map((_, i) => `x${i}`), covariance.map(toFloat64))
    : frame(covariance, names);
  if (matrix.rows === matrix.names.length) return matrix;
  throw new AfmlError('bad-input', `The covariance is ${matrix.names.length} by ${matrix.rows}`, {
    remedy: 'Pass a square matrix, or pass returns by themselves: fit(returns)',
  });
}

/** The moments of the assets in `names`, refusing by name whatever cannot be a covariance. */
export function checkedMoments(
  matrix: Frame,
  means: Numbers | undefined,
  names: readonly string[],
): Omit<Assets, 'excluded'> {
  const position = new Map(matrix.names.map((name, i) => [name, i]));
  const kept = names.map((name) => position.get(name) ?? -1);
  const covariance = kept.length === matrix.rows ? matrix.columns : submatrix(matrix.columns, kept);
  checkCovariance(covariance, names);
  if (!means) return { names, covariance };

  if (means.length !== matrix.rows) {
    throw new AfmlError('bad-input', `Expected ${matrix.rows} means, one for each asset`, {
      remedy: 'Give them as an array, in the order of the covariance',
    });
  }
  const mean = takeRows(toFloat64(means), kept);
  const missing = mean.findIndex((value) => !Number.isFinite(value));
  if (missing < 0) return { names, covariance, mean };
  throw new AfmlError('bad-input', `Its mean is ${mean[missing]}`, {
    column: names[missing],
    remedy: 'Give a finite one',
  });
}

/** The rows of a matrix that is square, finite and symmetric, with positive variances and no correlation past ±1. */
export function checkedCovariance(covariance: GivenMoments['covariance']): readonly Float64Array[] {
  const { columns, names } = squareMatrix({ covariance });
  checkCovariance(columns, names);
  return columns;
}

function checkCovariance(covariance: readonly Float64Array[], names: readonly string[]): void {
  const deviation = Float64Array.from(covariance, (row, i) => {
    if (row[i] > 0 && row[i] < Infinity) return Math.sqrt(row[i]);
    throw new AfmlError('bad-input', `This asset's variance is ${row[i]}`, {
      column: names[i],
      remedy: 'Exclude it: allocating by risk needs a positive variance',
    });
  });

  for (let from = 0; from < names.length; from += BLOCK) {
    for (let i = from + 1; i < names.length; i++) {
      const row = covariance[i];
      const to = Math.min(from + BLOCK, i);
      for (let j = from; j < to; j++) {
        const scale = deviation[i] * deviation[j];
        const symmetric = Math.abs(row[j] - covariance[j][i]) <= ROUNDING * scale;
        if (symmetric && Math.abs(row[j]) <= (1 + ROUNDING) * scale) continue;
        throw badPair(
          `"${names[j]}" and "${names[i]}"`,
          covariance[j][i],
          row[j],
          symmetric ? row[j] / scale : undefined,
        );
      }
    }
  }
}

function badPair(pair: string, above: number, below: number, correlation: number | undefined): AfmlError {
  const problem = !Number.isFinite(above + below)
    ? `The covariance of ${pair} is not a finite number`
    : correlation === undefined
      ? `The covariance is not symmetric: ${pair} have both ${above} and ${below}`
      : `The covariance gives ${pair} a correlation of ${correlation}`;
  return new AfmlError('bad-input', problem, { remedy: 'Correct the matrix, or pass the returns instead' });
}

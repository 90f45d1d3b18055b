import type { Frame } from '../columns/frame.js';
import { AfmlError } from '../errors/error.js';
import type { Note } from '../errors/note.js';

const FEWEST_ROWS = 3;
/** When missing values cost rows, this many must remain, or half of a shorter table. */
const FEWEST_SHARED_ROWS = 60;

/**
 * The rows in which every asset has a return. One sample for all pairs keeps the covariance positive semidefinite, and
 * keeps a young asset from looking safe merely because it missed a crisis. Prices and constant assets are refused.
 */
export function checkedReturns(all: Frame): { returns: Frame; notes: Note[] } {
  const { rows, notes } = sharedRows(all);
  const returns = rows.length === all.rows ? all : all.take(rows);
  refusePrices(returns);
  const constant = returns.columns.findIndex((column) => column.every((value) => value === column[0]));
  if (constant < 0) return { returns, notes };
  throw new AfmlError(
    'bad-input',
    `This asset's return is always ${returns.columns[constant][0]}, so it has no variance`,
    {
      column: returns.names[constant],
      remedy: 'Exclude it: allocating by risk would give it everything',
    },
  );
}

/** Positions of the rows with no NaN. Too few is an error that names the assets to blame. */
export function sharedRows(all: Frame): { rows: number[]; notes: Note[] } {
  if (all.rows < FEWEST_ROWS) {
    throw new AfmlError('not-enough-data', `There are only ${all.rows} rows of returns`, {
      remedy: `Pass at least ${FEWEST_ROWS}, with one column for each asset`,
    });
  }
  const incomplete = new Uint8Array(all.rows);
  const histories = all.columns.map((column, j) => {
    let count = column.length;
    for (let row = 0; row < column.length; row++) {
      if (Number.isFinite(column[row])) continue;
      if (!Number.isNaN(column[row])) {
        throw new AfmlError('bad-input', `The return in row ${row} is ${column[row]}`, {
          column: all.names[j],
          remedy: 'Look for a price of zero, and mark missing values with NaN',
        });
      }
      incomplete[row] = 1;
      count--;
    }
    return { name: all.names[j], count };
  });
  const rows = [...incomplete.keys()].filter((row) => !incomplete[row]);
  if (rows.length === all.rows) return { rows, notes: [] };

  const shortest = histories
    .filter(({ count }) => count < all.rows)
    .sort((a, b) => a.count - b.count)
    .slice(0, 3)
    .map(({ name, count }) => `"${name}" has ${count}`)
    .join(', ');
  const overlap = `${rows.length} of the ${all.rows} rows have a return for every asset (${shortest})`;
  const needed = Math.max(FEWEST_ROWS, Math.min(FEWEST_SHARED_ROWS, Math.ceil(all.rows / 2)));
  if (rows.length < needed) {
    throw new AfmlError('not-enough-data', `Too little overlap: ${overlap}, and ${needed} are needed`, {
      remedy: 'Exclude the assets with the shortest histories',
    });
  }
  const message = `${overlap}; the estimate uses those.`;
  return { rows, notes: [{ code: 'shared-rows', message, count: all.rows - rows.length }] };
}

/** The mean of a column that stays positive and moves little beside its level, as prices do; otherwise 0. */
export function priceLevel(column: Float64Array): number {
  let level = column[0];
  let movement = 0;
  for (let row = 1; row < column.length; row++) {
    if (column[row] <= 0) return 0;
    level += column[row];
    movement += Math.abs(column[row] - column[row - 1]);
  }
  return movement > 0 && movement < 0.25 * level ? level / column.length : 0;
}

/** Returns on cash also look like prices, but they are small, and they come with risky assets that do not. */
function refusePrices(returns: Frame): void {
  const levels = returns.columns.map(priceLevel);
  const suspect =
    levels.length > 1 && levels.every((level) => level > 0) ? 0 : levels.findIndex((level) => level > 0.1);
  if (suspect < 0) return;
  throw new AfmlError(
    'bad-input',
    `These look like prices, not returns: all positive, around ${levels[suspect].toPrecision(3)}`,
    {
      column: returns.names[suspect],
      remedy: 'Pass returns as fractions, such as panelReturns(panel) or price / previous − 1',
    },
  );
}

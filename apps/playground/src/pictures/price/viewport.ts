/** The rows in view. Row i fills the space from i to i + 1, and the ends may be fractions. */
export interface Viewport {
  from: number;
  to: number;
}

const FEWEST_ROWS = 12;

function within(from: number, span: number, rows: number): Viewport {
  const start = Math.max(0, Math.min(rows - span, from));
  return { from: start, to: start + span };
}

/** Shows `factor` times as many rows, holding still the one at `anchor`, a share of the width. */
export function zoomed({ from, to }: Viewport, factor: number, anchor: number, rows: number): Viewport {
  const span = Math.min(rows, Math.max(FEWEST_ROWS, (to - from) * factor));
  return within(from + anchor * (to - from - span), span, rows);
}

/** Moves later by a share of the width. */
export const panned = ({ from, to }: Viewport, share: number, rows: number): Viewport =>
  within(from + share * (to - from), to - from, rows);

/** The lowest and highest value of the rows that fall on one pixel, or of one row where rows are wider than pixels. */
export interface Column {
  /** Its middle, in rows. */
  at: number;
  first: number;
  low: number;
  high: number;
}

/** One pass over the rows in view, so that no spike is lost however many there are. A column of NaN has low > high. */
export function columnsOf(lows: Float64Array, highs: Float64Array, { from, to }: Viewport, pixels: number): Column[] {
  const stride = Math.max(1, Math.floor((to - from) / pixels));
  const end = Math.min(lows.length, Math.ceil(to));
  const columns: Column[] = [];
  // Columns start on multiples of the stride, so that they do not shimmer as the view moves.
  for (let first = Math.floor(from / stride) * stride; first < end; first += stride) {
    const last = Math.min(end, first + stride);
    let low = Infinity;
    let high = -Infinity;
    for (let row = first; row < last; row++) {
      if (lows[row] < low) low = lows[row];
      if (highs[row] > high) high = highs[row];
    }
    columns.push({ at: (first + last) / 2, first, low, high });
  }
  return columns;
}

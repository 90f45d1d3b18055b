/** The latest values of a stream, for statistics that read their whole window. */
export interface History {
  values: Float64Array;
}

export function emptyHistory(): History {
  return { values: new Float64Array(0) };
}

/** Returns, to be read only, the remembered values followed by the chunk, and remembers the last `keep` of them (Infinity for all). */
export function extend(history: History, chunk: Float64Array, keep: number): Float64Array {
  if (history.values.length === 0) {
    history.values = chunk.slice(Math.max(0, chunk.length - keep));
    return chunk;
  }
  const joined = new Float64Array(history.values.length + chunk.length);
  joined.set(history.values);
  joined.set(chunk, history.values.length);
  history.values = keep >= joined.length ? joined : joined.slice(joined.length - keep);
  return joined;
}

export function missing(rows: number): Float64Array {
  return new Float64Array(rows).fill(NaN);
}

/** The values as the last of `rows`, after NaN. */
export function padStart(values: Float64Array, rows: number): Float64Array {
  if (values.length === rows) return values;
  const padded = missing(rows);
  padded.set(values, rows - values.length);
  return padded;
}

/** Applies `statistic` to the window that ends at each value of the chunk; NaN until a window is full. */
export function eachWindow(
  history: History,
  chunk: Float64Array,
  window: number,
  statistic: (values: Float64Array) => number,
): Float64Array {
  const joined = extend(history, chunk, window - 1);
  const known = joined.length - chunk.length;
  const result = missing(chunk.length);
  for (let end = window; end <= joined.length; end++) {
    result[end - 1 - known] = statistic(joined.subarray(end - window, end));
  }
  return result;
}

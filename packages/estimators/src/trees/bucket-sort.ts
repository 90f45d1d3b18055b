/** Insertion sorts this many values quicker than they can be dealt into buckets. */
const FEW = 24;
/** Values that are still crowded after this many rounds go to the engine's sort, which bounds the worst case. */
const MAX_DEPTH = 3;

function insertionSort(values: Float64Array): Float64Array {
  for (let i = 1; i < values.length; i++) {
    const value = values[i];
    let at = i;
    for (; at > 0 && values[at - 1] > value; at--) values[at] = values[at - 1];
    values[at] = value;
  }
  return values;
}

/** Sorts finite numbers in place, by dealing them into buckets of equal width. Comparing them takes several times longer. */
export function bucketSort(values: Float64Array, depth = 0): Float64Array {
  const size = values.length;
  if (size <= FEW) return insertionSort(values);
  let low = values[0];
  let high = low;
  for (let i = 1; i < size; i++) {
    if (values[i] < low) low = values[i];
    if (values[i] > high) high = values[i];
  }
  if (low === high) return values;
  const scale = (size - 1) / (high - low);
  if (depth === MAX_DEPTH || !(scale > 0 && scale < Infinity)) return values.sort();

  const given = values.slice();
  const next = new Int32Array(size + 1);
  for (let i = 0; i < size; i++) next[(((given[i] - low) * scale) | 0) + 1]++;
  for (let bucket = 1; bucket <= size; bucket++) next[bucket] += next[bucket - 1];
  for (let i = 0; i < size; i++) values[next[((given[i] - low) * scale) | 0]++] = given[i];
  for (let bucket = 0, from = 0; bucket < size; from = next[bucket++]) {
    if (next[bucket] - from > FEW) bucketSort(values.subarray(from, next[bucket]), depth + 1);
  }
  return insertionSort(values);
}

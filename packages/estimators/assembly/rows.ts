/**
 * Copies the pair of each of `count` rows to `gathered`, in their order. If `weigh`, the second number is multiplied
 * by the first. `totals` gets the sums of both, and the total distance of the second from that of the first row.
 */
export function gather(gathered: i32, totals: i32, pairs: i32, rows: i32, count: i32, weigh: bool): void {
  const reference = load<f64>(pairs + 16 * load<i32>(rows), 8);
  let weights: f64 = 0;
  let values: f64 = 0;
  let distance: f64 = 0;
  for (const end = rows + 4 * count; rows < end; rows += 4, gathered += 16) {
    const pair = pairs + 16 * load<i32>(rows);
    const weight = load<f64>(pair);
    const target = load<f64>(pair, 8);
    const value = weigh ? weight * target : target;
    store<f64>(gathered, weight);
    store<f64>(gathered, value, 8);
    weights += weight;
    values += value;
    distance += abs(target - reference);
  }
  store<f64>(totals, weights);
  store<f64>(totals, values, 8);
  store<f64>(totals, distance, 16);
}

/**
 * Moves to the front the rows whose bin, plus `rotation` and modulo 256, is at most `lastLeft`, and returns their
 * number. Both sides keep their order, so later reads move forward through memory.
 */
export function partition(column: i32, rows: i32, count: i32, scratch: i32, rotation: i32, lastLeft: i32): i32 {
  let left = rows;
  let right = scratch;
  for (let from = 0; from < count; from += 32) {
    const first = rows + 4 * from;
    const size = min(32, count - from);
    // The sides of 32 rows are read into one word first, so that no store's address waits for a load.
    let sides = 0;
    for (let i = 0; i < size; i++) {
      sides |= i32(((i32(load<u8>(column + load<i32>(first + 4 * i))) + rotation) & 255) > lastLeft) << i;
    }
    for (let i = 0; i < size; i++, sides >>>= 1) {
      const row = load<i32>(first + 4 * i);
      const stepRight = (sides & 1) << 2;
      store<i32>(left, row);
      store<i32>(right, row);
      left += 4 - stepRight;
      right += stepRight;
    }
  }
  memory.copy(left, scratch, right - scratch);
  return (left - rows) >> 2;
}

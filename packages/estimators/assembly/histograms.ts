// The histogram of one feature has 256 slots. A slot is three doubles: rows, weight and weighted sum.
// Each loop reads the bins of several rows before it updates any slot. Some processors hold back every load until the
// addresses of earlier stores are known, and would otherwise wait for one bin at a time.

const SLOT: i32 = 24;

function addToSlot(slot: i32, pair: v128): void {
  store<f64>(slot, load<f64>(slot) + 1);
  v128.store(slot, f64x2.add(v128.load(slot, 8), pair), 8);
}

function binOf(column: i32, at: i32): i32 {
  return load<u8>(column + load<i32>(at));
}

/** Adds `count` rows to one feature's histogram. `pairs` holds their weights and weighted targets, in their order. */
export function fillOne(histogram: i32, column: i32, pairs: i32, rows: i32, count: i32): void {
  const end = rows + 4 * count;
  for (; rows + 24 <= end; rows += 24, pairs += 96) {
    const a = binOf(column, rows);
    const b = binOf(column, rows + 4);
    const c = binOf(column, rows + 8);
    const d = binOf(column, rows + 12);
    const e = binOf(column, rows + 16);
    const f = binOf(column, rows + 20);
    addToSlot(histogram + a * SLOT, v128.load(pairs));
    addToSlot(histogram + b * SLOT, v128.load(pairs, 16));
    addToSlot(histogram + c * SLOT, v128.load(pairs, 32));
    addToSlot(histogram + d * SLOT, v128.load(pairs, 48));
    addToSlot(histogram + e * SLOT, v128.load(pairs, 64));
    addToSlot(histogram + f * SLOT, v128.load(pairs, 80));
  }
  for (; rows < end; rows += 4, pairs += 16) addToSlot(histogram + binOf(column, rows) * SLOT, v128.load(pairs));
}

function addToClass(slot: i32, pair: i32): void {
  const weight = load<f64>(pair);
  const own = slot + 8 * i32(load<f64>(pair, 8));
  store<f64>(slot, load<f64>(slot) + 1);
  store<f64>(slot, load<f64>(slot, 8) + weight, 8);
  store<f64>(own, load<f64>(own, 16) + weight, 16);
}

/** The same for slots with a sum for each of three or more classes. `pairs` holds weights and class positions. */
export function fillClasses(histogram: i32, column: i32, pairs: i32, rows: i32, count: i32, classes: i32): void {
  const size = 16 + 8 * classes;
  const end = rows + 4 * count;
  for (; rows + 16 <= end; rows += 16, pairs += 64) {
    const a = binOf(column, rows);
    const b = binOf(column, rows + 4);
    const c = binOf(column, rows + 8);
    const d = binOf(column, rows + 12);
    addToClass(histogram + a * size, pairs);
    addToClass(histogram + b * size, pairs + 16);
    addToClass(histogram + c * size, pairs + 32);
    addToClass(histogram + d * size, pairs + 48);
  }
  for (; rows < end; rows += 4, pairs += 16) addToClass(histogram + binOf(column, rows) * size, pairs);
}

// AssemblyScript, compiled by build.js. The memory holds one block of trades, and the sums of the bar they go into.

/** Most trades in a block: few enough to stay in the processor's cache. A multiple of 16. */
export const ROWS: i32 = 4096;
/** The padding holds the value before a column's first, and keeps columns out of each other's cache sets. */
const COLUMN: i32 = ROWS * 8 + 320;

/** Byte offsets. */
export const SUMS: i32 = 0;
const SCRATCH: i32 = 128;
export const TOTAL: i32 = 160;
export const TIME: i32 = 256;
export const PRICE: i32 = TIME + COLUMN;
export const SIZE: i32 = PRICE + COLUMN;
export const VALUE: i32 = SIZE + COLUMN;
export const SIDE: i32 = VALUE + COLUMN;
export const END: i32 = SIDE + ROWS + 16;

/** How far a size may be from a whole number of lots: 0.07 / 0.01 is not exactly 7. */
const LOT_TOLERANCE: f64 = 1e-7;

/** V8 rebuilds a vector constant at every use in a loop. One that has passed through memory stays in a register. */
function held(value: f64): v128 {
  store<f64>(SCRATCH, value);
  return v128.load64_splat(SCRATCH);
}

/** Fills in |price| × size. False if a time falls, a size is negative, or anything is not finite. */
export function valueTrades(rows: i32, previousTime: f64): bool {
  const end = rows << 3;
  store<f64>(TIME - 8, previousTime);
  // The block is completed to a multiple of four with copies of its last trade.
  for (let at = end; at < end + 24; at += 8) {
    store<f64>(at, load<f64>(end, TIME - 8), TIME);
    store<f64>(at, load<f64>(end, PRICE - 8), PRICE);
    store<f64>(at, load<f64>(end, SIZE - 8), SIZE);
  }
  const zero = held(0);
  const signBits = held(-0.0);
  let valid = f64x2.eq(zero, zero);
  let total = zero;
  for (let at = 0; at < end; at += 32) {
    valid = v128.and(valid, v128.and(twoAreValid(at, zero), twoAreValid(at + 16, zero)));
    total = f64x2.add(total, f64x2.add(valueTwo(at, signBits), valueTwo(at + 16, signBits)));
  }
  const sum = f64x2.extract_lane(total, 0) + f64x2.extract_lane(total, 1);
  return i64x2.all_true(valid) && isFinite(sum + load<f64>(TIME) + load<f64>(end, TIME));
}

function twoAreValid(at: i32, zero: v128): v128 {
  return v128.and(f64x2.ge(v128.load(at, TIME), v128.load(at, TIME - 8)), f64x2.ge(v128.load(at, SIZE), zero));
}

function valueTwo(at: i32, signBits: v128): v128 {
  const value = v128.andnot(f64x2.mul(v128.load(at, PRICE), v128.load(at, SIZE)), signBits);
  v128.store(at, value, VALUE);
  return value;
}

/** The signs of four price changes. A comparison gives −1 for true. */
function fourMoves(at: i32): v128 {
  const first = v128.load(at, PRICE);
  const beforeFirst = v128.load(at, PRICE - 8);
  const second = v128.load(at, PRICE + 16);
  const beforeSecond = v128.load(at, PRICE + 8);
  return i32x4.shuffle(
    i32x4.sub(f64x2.lt(first, beforeFirst), f64x2.gt(first, beforeFirst)),
    i32x4.sub(f64x2.lt(second, beforeSecond), f64x2.gt(second, beforeSecond)),
    0,
    2,
    4,
    6,
  );
}

function whereZero(sides: v128, otherwise: v128, zero: v128): v128 {
  return v128.or(sides, v128.and(otherwise, i8x16.eq(sides, zero)));
}

/**
 * The tick rule, sixteen trades at a time, for every trade whose side is 0 or not given. Returns the rule's side for
 * the last trade, or 2 if a given side is none of −1, 0 and 1.
 */
export function signTrades(rows: i32, previousPrice: f64, previousSide: i32, given: bool): i32 {
  store<f64>(PRICE - 8, previousPrice);
  const zero = held(0);
  const givenMask = i8x16.splat(given ? -1 : 0);
  v128.store(rows, zero, SIDE);
  let largest = zero;
  let ruled = i8x16.splat(<i8>previousSide);
  for (let row = 0; row < rows; row += 16) {
    const at = row << 3;
    const carried = i8x16.splat(i8x16.extract_lane_s(ruled, 15));
    ruled = i8x16.narrow_i16x8_s(
      i16x8.narrow_i32x4_s(fourMoves(at), fourMoves(at + 32)),
      i16x8.narrow_i32x4_s(fourMoves(at + 64), fourMoves(at + 96)),
    );
    // An unchanged price takes the latest move before it: from 1, 2, 4 and 8 trades back, then from the last sixteen.
    ruled = whereZero(
      ruled,
      i8x16.shuffle(zero, ruled, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30),
      zero,
    );
    ruled = whereZero(ruled, i16x8.shuffle(zero, ruled, 7, 8, 9, 10, 11, 12, 13, 14), zero);
    ruled = whereZero(ruled, i32x4.shuffle(zero, ruled, 3, 4, 5, 6), zero);
    ruled = whereZero(ruled, i64x2.shuffle(zero, ruled, 1, 2), zero);
    ruled = whereZero(ruled, carried, zero);
    const sides = v128.and(v128.load(row, SIDE), givenMask);
    largest = i8x16.max_u(largest, i8x16.abs(sides));
    v128.store(row, whereZero(sides, ruled, zero), SIDE);
  }
  if (v128.any_true(i8x16.gt_u(largest, i8x16.splat(1)))) return 2;
  v128.store(SCRATCH, ruled);
  return load<i8>((rows - 1) & 15, SCRATCH);
}

function addEveryFourth(parts: v128, at: i32): v128 {
  const half = f64x2.add(f64x2.add(parts, v128.load(at)), v128.load(at, 32));
  return f64x2.add(f64x2.add(half, v128.load(at, 64)), v128.load(at, 96));
}

/**
 * Adds the amounts at byte offset `column` to the four parts of the total, in turn, until it is enough. Gives the row
 * after the one that made it so, or −1. The parts are left rotated so that the first is the next to take an amount.
 */
export function fillTo(enough: f64, column: i32, from: i32, to: i32): i32 {
  let front = v128.load(TOTAL);
  let back = v128.load(TOTAL, 16);
  let row = from;
  // Amounts are never negative, so a total that is short after sixteen more was short all along.
  for (; row + 16 <= to; row += 16) {
    const at = column + (row << 3);
    const nextFront = addEveryFourth(front, at);
    const nextBack = addEveryFourth(back, at + 16);
    const halves = f64x2.add(nextFront, nextBack);
    if (f64x2.extract_lane(halves, 0) + f64x2.extract_lane(halves, 1) >= enough) break;
    front = nextFront;
    back = nextBack;
  }
  let a = f64x2.extract_lane(front, 0);
  let b = f64x2.extract_lane(front, 1);
  let c = f64x2.extract_lane(back, 0);
  let d = f64x2.extract_lane(back, 1);
  // Rotating the parts does not change how their sum rounds.
  while (row < to && a + c + (b + d) < enough) {
    const latest = a + load<f64>(column + (row++ << 3));
    a = b;
    b = c;
    c = d;
    d = latest;
  }
  store<f64>(TOTAL, a);
  store<f64>(TOTAL, b, 8);
  store<f64>(TOTAL, c, 16);
  store<f64>(TOTAL, d, 24);
  return a + c + (b + d) < enough ? -1 : row;
}

function storeSum(slot: i32, sum: v128, odd: bool): void {
  v128.store(slot << 4, odd ? f64x2.shuffle(sum, sum, 1, 0) : sum, SUMS);
}

/**
 * Adds trades to the sums. Each sum has two lanes, which take a bar's trades in turn. They swap after an odd number,
 * so a trade meets the same partial sum however the ticks were chunked, and rounding is the same to the last bit.
 * Returns how many of the trades have a round size.
 */
export function addTrades(from: i32, to: i32, lotsPerUnit: f64): i32 {
  const zero = held(0);
  const one = held(1);
  const tolerance = held(LOT_TOLERANCE);
  const perUnit = f64x2.splat(lotsPerUnit);
  const odd = ((to - from) & 1) !== 0;
  // An odd run is completed with a trade of no size at its last price. The trade that stood there is put back.
  const end = to << 3;
  const nextPrice = load<f64>(end, PRICE);
  const nextSize = load<f64>(end, SIZE);
  const nextValue = load<f64>(end, VALUE);
  store<f64>(end, load<f64>(end, PRICE - 8), PRICE);
  store<f64>(end, 0, SIZE);
  store<f64>(end, 0, VALUE);

  let high = v128.load(SUMS);
  let low = v128.load(SUMS, 16);
  let volume = v128.load(SUMS, 32);
  let value = v128.load(SUMS, 48);
  let buyVolume = v128.load(SUMS, 64);
  let sellVolume = v128.load(SUMS, 80);
  let signedRootValue = v128.load(SUMS, 96);
  let roundTicks = 0;
  for (let row = from; row < to; row += 2) {
    const side = f64x2.convert_low_i32x4_s(i32x4.extend_low_i16x8_s(v128.load8x8_s(row, SIDE)));
    signedRootValue = f64x2.add(signedRootValue, f64x2.mul(side, f64x2.sqrt(v128.load(row << 3, VALUE))));
    const size = v128.load(row << 3, SIZE);
    const signedSize = f64x2.mul(side, size);
    volume = f64x2.add(volume, size);
    buyVolume = f64x2.add(buyVolume, f64x2.pmax(signedSize, zero));
    sellVolume = f64x2.sub(sellVolume, f64x2.pmin(signedSize, zero));
    const price = v128.load(row << 3, PRICE);
    high = f64x2.pmax(price, high);
    low = f64x2.pmin(price, low);
    value = f64x2.add(value, f64x2.mul(price, size));
    const lots = f64x2.mul(size, perUnit);
    const offLot = f64x2.abs(f64x2.sub(lots, f64x2.pmax(one, f64x2.nearest(lots))));
    roundTicks += popcnt(i64x2.bitmask(f64x2.lt(offLot, tolerance)));
  }
  storeSum(0, high, odd);
  storeSum(1, low, odd);
  storeSum(2, volume, odd);
  storeSum(3, value, odd);
  storeSum(4, buyVolume, odd);
  storeSum(5, sellVolume, odd);
  storeSum(6, signedRootValue, odd);

  store<f64>(end, nextPrice, PRICE);
  store<f64>(end, nextSize, SIZE);
  store<f64>(end, nextValue, VALUE);
  return roundTicks;
}

export function countBuys(from: i32, to: i32): i32 {
  let count = 0;
  for (let row = from; row < to; row += 16) {
    const buys = i8x16.bitmask(i8x16.neg(v128.load(row, SIDE)));
    count += popcnt(buys & ((1 << min(16, to - row)) - 1));
  }
  return count;
}

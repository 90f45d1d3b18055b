/** Trades from whole-number arithmetic alone, so that they are the same in every release and on every engine. */
export function storedTicks(length = 30_000) {
  const [time, price, size] = Array.from({ length: 3 }, () => new Float64Array(length));
  const side = new Int8Array(length);
  let [state, cents, lean] = [1, 1_000_000, 0];
  const next = (count: number) => (state = (state * 48_271) % 2_147_483_647) % count;
  for (let row = 0; row < length; row++) {
    if (next(300) === 0) lean = next(9) - 4;
    cents += next(41) - 20 + lean;
    time[row] = Date.UTC(2021, 0, 1) + 10_000 * row;
    price[row] = cents / 100;
    size[row] = 1 + next(50);
    side[row] = 2 * next(2) - 1;
  }
  return { time, price, size, side };
}

export const STORED_FEATURES = { a: [-2, -0.5, 0.5, 2], b: [1, 0, 1, 0] };
export const SNAPSHOT_ROW = 25_000;

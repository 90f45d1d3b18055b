import { appendFileSync, writeFileSync } from 'node:fs';
import { Random } from '@afml/core';

const ROWS_PER_WRITE = 50_000;

/** Writes a seven-column file of trades, as Binance lays them out. */
export function writeTradeFile(path: string, rows: number): void {
  const random = new Random(1);
  let time = Date.UTC(2024, 0, 1);
  let cents = 4_200_000;
  writeFileSync(path, 'id,price,qty,quote_qty,time,is_buyer_maker,is_best_match\n');
  for (let first = 0; first < rows; first += ROWS_PER_WRITE) {
    let text = '';
    for (let row = first; row < Math.min(rows, first + ROWS_PER_WRITE); row++) {
      time += random.int(200);
      cents += random.int(21) - 10;
      const lots = 1 + random.int(50_000);
      const maker = random.int(2) ? 'True' : 'False';
      text += `${3e9 + row},${cents / 100},${lots / 1e5},${(cents * lots) / 1e7},${time},${maker},True\n`;
    }
    appendFileSync(path, text);
  }
}

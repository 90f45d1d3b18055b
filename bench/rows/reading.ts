import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Ticks } from '@afml/core';
import { cacheFolder, readTicks } from '@afml/data/node';
import { assertClose, assertSame, race } from '../harness/index.js';
import { writeTradeFile } from '../inputs/trade-file.js';

const path = resolve('trades.csv');
writeTradeFile(path, 3_000_000);
process.env.AFML_CACHE_DIR = resolve('cache');

function check(ours: Ticks, theirs: Record<string, Float64Array>): void {
  assertSame(ours.time, theirs.time);
  // By default pandas may be off in the last digit.
  assertClose(ours.price, theirs.price);
  assertClose(ours.size, theirs.qty);
}

await race({
  name: 'Read 3M ticks from a 7-column CSV, first time',
  inputs: { path },
  beforeEach: () => rmSync(cacheFolder(), { recursive: true, force: true }),
  run: () => readTicks(path),
  peers: [
    { name: 'pandas', script: 'reading.py:pandas', must: 1.2, goal: 2.5, check },
    { name: 'polars', script: 'reading.py:polars', check },
  ],
});

await race({
  name: 'The same file again',
  inputs: { path },
  run: () => readTicks(path),
  peers: [{ name: 'polars', script: 'reading.py:polars', must: 2, goal: 5, check }],
});

import { fileURLToPath } from 'node:url';
import { limit, peakMemory } from '../harness/index.js';
import { writeTradeFile } from '../inputs/trade-file.js';

const afml = fileURLToPath(new URL('../../packages/cli/bin/afml.js', import.meta.url));
writeTradeFile('trades.csv', 30_000_000);

limit({
  name: 'Resident memory: a 30M-row tick file to dollar bars',
  value: peakMemory([afml, 'bars', 'trades.csv', '--type', 'dollar', '--threshold', '3e7', '--out', 'bars.parquet']),
  unit: 'MB',
  must: 400,
});

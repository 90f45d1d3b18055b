import { throwIfCancelled } from '@afml/core';
import type { MarketSummary } from '@afml/data';
import { inspectMarket } from '@afml/data/node';
import type { DefineCommand } from '../command.js';
import { addReadFlags, type ReadFlags, readOptionsFrom, sourceOf } from '../read-flags.js';
import { formatTable, print, printJson, printNotes, showProgress } from '../terminal.js';

const MOST_NAMES = 8;

function describe({
  kind,
  rows,
  firstTime,
  lastTime,
  firstPrice,
  lastPrice,
  volume,
  instruments,
}: MarketSummary): string {
  const more = instruments.length > MOST_NAMES ? ` and ${instruments.length - MOST_NAMES} more` : '';
  const lines = Object.entries({
    Kind: kind,
    Rows: rows.toLocaleString('en'),
    'First time': firstTime,
    'Last time': lastTime,
    'First price': firstPrice?.toString(),
    'Last price': lastPrice?.toString(),
    Volume: volume?.toLocaleString('en', { maximumFractionDigits: 8 }),
    Instruments: instruments.slice(0, MOST_NAMES).join(', ') + more,
  });
  return formatTable(
    lines.flatMap(([label, value]) => (value ? [[label, value]] : [])),
    'left',
  );
}

export const define: DefineCommand = (command, signal) => {
  command
    .argument('<files...>', 'market files or folders; - reads standard input')
    .option('--json', 'print the result as JSON');
  addReadFlags(command).action(async (files: string[], flags: ReadFlags & { json?: boolean }) => {
    const summary = await inspectMarket(sourceOf(files, signal), {
      ...readOptionsFrom(flags),
      signal,
      onProgress: (progress) => showProgress('bytes read', progress),
    }).finally(() => throwIfCancelled(signal));
    if (flags.json) return printJson(summary);
    print(describe(summary));
    printNotes(summary.notes);
  });
};

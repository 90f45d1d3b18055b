import { statSync } from 'node:fs';
import { AfmlError, type Bars, type BarSampler, type Note } from '@afml/core';
import { badPrintStream, components, type Market, marketTicks, needsSorting } from '@afml/data';
import { readMarket, streamMarket, writeTable } from '@afml/data/node';
import { Option } from 'commander';
import { type DefineCommand, integerArgument, numberArgument } from '../command.js';
import { addReadFlags, type ReadFlags, readOptionsFrom, sourceOf } from '../read-flags.js';
import { print, printJson, printNotes, showProgress } from '../terminal.js';

const SAMPLER_FLAGS = ['threshold', 'interval', 'offset', 'barsPerDay', 'expectedTicks', 'carry'] as const;

type Flags = ReadFlags &
  Partial<Record<(typeof SAMPLER_FLAGS)[number], unknown>> & {
    type: string;
    out: string;
    dropBadPrints?: boolean;
    json?: boolean;
  };

const samplers = new Map(components.map((Sampler) => [Sampler.definition.id.replace(/-bars$/, ''), Sampler]));

function samplerFor(flags: Flags): BarSampler {
  const type = flags.type === 'dollar' && flags.threshold === undefined ? 'adaptive-dollar' : flags.type;
  const given = SAMPLER_FLAGS.filter((flag) => flags[flag] !== undefined).map((flag) => [flag, flags[flag]]);
  const Sampler = samplers.get(type) as new (options: unknown) => BarSampler;
  return new Sampler(Object.fromEntries(given));
}

function refuseOverwriting(files: string[], out: string): void {
  const identity = (path: string): string | undefined => {
    try {
      const { dev, ino } = statSync(path);
      return `${dev} ${ino}`;
    } catch {
      return undefined;
    }
  };
  if (identity(out) === undefined || !files.some((file) => identity(file) === identity(out))) return;
  throw new AfmlError('bad-option', 'The output would replace the input', {
    file: out,
    remedy: 'Give --out another name',
  });
}

interface Written {
  rows: number;
  /** Trades in bars that had not closed when the data ended. */
  pendingTicks: number;
  notes: Note[];
}

async function writeBars(
  markets: AsyncIterable<Market> | Market[],
  files: string[],
  flags: Flags,
  signal: AbortSignal,
): Promise<Written> {
  const sampler = samplerFor(flags).stream();
  const cleaner = badPrintStream();
  let rows = 0;
  let notes: Note[] = [];
  async function* sample(): AsyncGenerator<Bars> {
    for await (const market of markets) {
      const ticks = marketTicks(market, files[0]);
      const clean = cleaner.push(ticks);
      const bars = sampler.push(flags.dropBadPrints ? clean : ticks);
      rows += bars.time.length;
      notes = [...market.notes];
      yield bars;
    }
  }
  await writeTable(flags.out, sample(), { signal });

  const { dropped } = cleaner;
  if (flags.dropBadPrints) notes.push(...cleaner.notes);
  else if (dropped > 0)
    notes.push({
      code: 'far-prints',
      count: dropped,
      message: `${dropped} trades lie far from their neighbours. They were kept; --drop-bad-prints drops them, as a study does.`,
    });
  const pendingTicks = sampler.pending().ticks.reduce((total, ticks) => total + ticks, 0);
  if (pendingTicks > 0)
    notes.push({
      code: 'unfinished-bar',
      count: pendingTicks,
      message: `The last ${pendingTicks} trades have not closed a bar, and were not written.`,
    });
  return { rows, pendingTicks, notes };
}

export const define: DefineCommand = (command, signal) => {
  command
    .argument('<files...>', 'files or folders of trades or quotes; - reads standard input')
    .addOption(
      new Option('--type <type>', 'the kind of bar; dollar bars without a threshold are adaptive')
        .choices([...samplers.keys()])
        .default('dollar'),
    )
    .option('--threshold <amount>', 'the trades, volume or value that closes a bar', numberArgument)
    .option('--interval <duration>', 'the length of a time bar, such as 5m')
    .option('--offset <duration>', 'shifts time bars: with 1d, 22h ends each day at 22:00 UTC')
    .option('--bars-per-day <count>', 'the pace of adaptive dollar bars', numberArgument)
    .option('--expected-ticks <count>', 'the usual length of an imbalance or run bar', integerArgument)
    .option('--carry', 'count what a bar overshoots towards the next threshold')
    .option('--drop-bad-prints', 'drop trades that lie far from their neighbours')
    .requiredOption('--out <file>', 'where to write: .csv, .parquet, .arrow or .feather')
    .option('--json', 'print the result as JSON');
  addReadFlags(command).action(async (files: string[], flags: Flags) => {
    refuseOverwriting(files, flags.out);
    const source = sourceOf(files, signal);
    const options = { ...readOptionsFrom(flags), signal, onProgress: showProgress.bind(null, 'bytes read') };
    const { rows, ...rest } = await writeBars(streamMarket(source, options), files, flags, signal).catch(
      async (error) => {
        if (!needsSorting(error) || files.includes('-')) throw error;
        return writeBars([await readMarket(source, options)], files, flags, signal);
      },
    );
    printNotes(rest.notes);
    if (flags.json) printJson({ rows, out: flags.out, ...rest });
    else print(`Wrote ${rows.toLocaleString('en')} ${rows === 1 ? 'bar' : 'bars'} to ${flags.out}`);
  });
};

import { type Bars, parseOptions, sliceTable, takingTurns, type Ticks } from '@afml/core';
import { syntheticBars, syntheticMarketSchema, syntheticTicks } from '@afml/data';
import { writeTable } from '@afml/data/node';
import { Option } from 'commander';
import { type DefineCommand, integerArgument, numberArgument } from '../command.js';
import { interruptibly } from '../interruptibly.js';
import { print, printJson } from '../terminal.js';

interface SynthFlags extends Record<string, unknown> {
  out: string;
  bars?: boolean;
  json?: boolean;
}

// Ctrl-C is heard between chunks.
const CHUNK_ROWS = 100_000;

const MARKET_FLAGS = [
  ['length', 'n', integerArgument],
  ['start', 'time', (text: string) => (/^-?\d{9,}$/.test(text) ? Number(text) : text)],
  ['spacing', 'duration', String],
  ['price', 'x', numberArgument],
  ['volatility', 'x', numberArgument],
  ['drift', 'x', numberArgument],
  ['tailDegrees', 'x', numberArgument],
  ['clustering', 'x', numberArgument],
  ['clusterHalfLife', 'rows', numberArgument],
  ['spread', 'x', numberArgument],
  ['sidePersistence', 'x', numberArgument],
  ['instruments', 'n', integerArgument],
  ['correlation', 'x', numberArgument],
  ['seed', 'n', integerArgument],
] as const;

export const define: DefineCommand = (command, signal) => {
  const { shape } = syntheticMarketSchema;
  const edgeShape = shape.edge.unwrap().shape;
  const defaults = syntheticMarketSchema.parse({});
  command
    .requiredOption('--out <file>', 'A .csv, .parquet or .arrow file to write')
    .option('--bars', 'Write OHLCV bars, not trades');
  for (const [name, value, parse] of MARKET_FLAGS) {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    command.addOption(
      new Option(`--${flag} <${value}>`, shape[name].description).argParser<unknown>(parse).default(defaults[name]),
    );
  }
  command
    .addOption(new Option('--edge <kind>', 'Plant an edge').choices(edgeShape.kind.options))
    .addOption(new Option('--strength <x>', edgeShape.strength.description).argParser(numberArgument))
    .addOption(new Option('--half-life <rows>', edgeShape.halfLife.description).argParser(numberArgument))
    .option('--json', 'Print the result as JSON')
    .action(async ({ out, bars, json, edge: kind, strength, halfLife, ...options }: SynthFlags) => {
      const edge = (kind ?? strength ?? halfLife) === undefined ? undefined : { kind, strength, halfLife };
      const market = parseOptions(syntheticMarketSchema, { ...options, edge }, 'afml synth');
      let rows = 0;
      // Made only once the file is open, so that a bad --out is refused first.
      async function* generate(): AsyncGenerator<Bars | Ticks> {
        const table = await interruptibly(() => (bars ? syntheticBars(market) : syntheticTicks(market)), signal);
        rows = table.time.length;
        const takeTurn = takingTurns(signal);
        for (let from = 0; from < rows; from += CHUNK_ROWS) {
          await takeTurn();
          yield sliceTable(table, from, from + CHUNK_ROWS);
        }
      }
      await writeTable(out, generate(), { signal });

      if (json) return printJson({ kind: bars ? 'bars' : 'ticks', rows, out, market });
      const planted = market.edge ? `a planted ${market.edge.kind}` : 'no planted edge';
      print(`Wrote ${rows.toLocaleString('en')} synthetic ${bars ? 'bars' : 'ticks'} with ${planted} to ${out}`);
    });
};

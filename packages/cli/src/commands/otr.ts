import { basename } from 'node:path';
import { optimalTradingRule, optimalTradingRuleForPrices, type FittedOptimalRule, type RuleMesh } from '@afml/backtest';
import { AfmlError, type Note, splitByInstrument, suggestNames, type Table } from '@afml/core';
import { refuseUnwritable } from '@afml/core/node';
import { dropBadPrints, TimeBars } from '@afml/data';
import { readMarket } from '@afml/data/node';
import { renderTradingRuleReport, type TradingRuleReport } from '@afml/study/report';
import { Option } from 'commander';
import { type DefineCommand, integerArgument, numberArgument } from '../command.js';
import { interruptibly } from '../interruptibly.js';
import { addReadFlags, type ReadFlags, readOptionsFrom } from '../read-flags.js';
import { DEFAULT_OUT, printReportPath, type ReportFlags, writeReport } from '../report-file.js';
import { formatTable, print, printJson, printNotes } from '../terminal.js';

interface Flags extends ReadFlags, ReportFlags {
  halfLife?: number;
  forecast?: number;
  sigma?: number;
  entry?: number;
  side?: 'long' | 'short';
  instrument?: string;
  interval?: string;
  maxSteps?: number;
  paths?: number;
  seed?: number;
}

const DEFAULT_INTERVAL = '1m';

/** Refuses the first of these flags that was given, since it would have no effect. */
function refuseUnused(flags: object, reason: string): void {
  const [name] = Object.entries(flags).find(([, value]) => value !== undefined) ?? [];
  if (name === undefined) return;
  const option = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  throw new AfmlError('bad-option', reason, { option, remedy: 'Leave the option out' });
}

function choose(names: readonly string[], wanted: string | undefined): number {
  if (wanted === undefined && names.length === 1) return 0;
  if (wanted !== undefined && names.includes(wanted)) return names.indexOf(wanted);
  const problem = wanted === undefined ? 'The file holds several instruments' : `The file has no "${wanted}"`;
  throw new AfmlError('bad-option', problem, { option: '--instrument', remedy: suggestNames(wanted ?? '', names) });
}

function oneInstrument<Rows extends Table>(table: Rows, instrument: string | undefined): Rows {
  if (!table.instrument) {
    refuseUnused({ instrument }, 'The file names no instruments');
    return table;
  }
  const parts = splitByInstrument(table);
  const names = parts.map(({ name }) => name);
  return parts[choose(names, instrument)].table;
}

async function readPrices(
  file: string,
  flags: Flags,
  signal: AbortSignal,
): Promise<{ prices: Float64Array; notes: readonly Note[] }> {
  const { instrument, interval } = flags;
  const market = await readMarket(file, { ...readOptionsFrom(flags), signal });
  if ('ticks' in market) {
    const ticks = dropBadPrints(oneInstrument(market.ticks, instrument));
    const bars = new TimeBars({ interval: interval ?? DEFAULT_INTERVAL }).transform(ticks);
    const step = { code: 'step', message: `One step is a ${interval ?? DEFAULT_INTERVAL} bar.` };
    return { prices: bars.close, notes: [...new Set([...market.notes, ...(ticks.notes ?? []), step])] };
  }
  refuseUnused({ interval }, 'The file already holds bars');
  const { notes } = market;
  if (market.kind === 'bars') return { prices: oneInstrument(market.bars, instrument).close, notes };
  const { names, columns } = market.panel.prices;
  return { prices: columns[choose(names, instrument)].filter((price) => !Number.isNaN(price)), notes };
}

const figure = (value: number, digits = 3): string => String(Number(value.toPrecision(digits)));

/** Every other level, so that the table fits a terminal. */
function describeMesh({ profitTakes, stopLosses, sharpe }: RuleMesh): string {
  const thinned = <Item>(items: Item[]): Item[] => items.filter((_, i) => i % 2 === 0);
  const rows = profitTakes.map((level, row) => [
    figure(level),
    ...thinned(sharpe[row]).map((value) => value.toFixed(2)),
  ]);
  const table = formatTable([['', ...thinned(stopLosses).map((level) => figure(level))], ...thinned(rows)]);
  return `Sharpe ratio of one trade, by profit-take (down) and stop-loss (across):\n${table}`;
}

function describeFit({ fit, entry, side }: FittedOptimalRule): string {
  const shocks = `Fitted to ${fit.observations} prices: shocks of ${figure(fit.sigma)} a step`;
  if (fit.randomWalk || fit.mean === null || fit.halfLife === null) return `${shocks}.`;
  return (
    `${shocks}, reverting to ${figure(fit.mean, 6)} with a half-life of ${figure(fit.halfLife)} steps.\n` +
    `The position is ${side} from ${figure(entry, 6)}.`
  );
}

function deliver(flags: Flags, report: TradingRuleReport, description: string[]): void {
  const path = writeReport(flags, 'otr-report.html', renderTradingRuleReport(report));
  if (flags.json) printJson(report.rule);
  else print([report.rule.statement, ...description].join('\n\n'));
  printReportPath(flags, path);
}

export const define: DefineCommand = (command, signal) => {
  command
    .optionsGroup('From parameters:')
    .option('--half-life <steps>', 'the steps that close half of the gap to the forecast', numberArgument)
    .option('--forecast <gain>', 'the gain once the price has reached its long-run level (default: 0)', numberArgument)
    .option('--sigma <deviation>', 'the deviation of one step, in price units (default: 1)', numberArgument);
  command
    .optionsGroup('From a file:')
    .argument('[file]', 'prices to fit the process to: bars, ticks or a panel')
    .option('--entry <price>', 'where the position is entered (default: the last price)', numberArgument)
    .addOption(new Option('--side <side>', '(default: towards the fitted mean)').choices(['long', 'short']))
    .option('--instrument <name>', 'which instrument, if the file holds several')
    .option('--interval <duration>', `the length of one step, for ticks (default: ${DEFAULT_INTERVAL})`)
    .optionsGroup('Options:')
    .option('--max-steps <count>', 'the longest that a position is held (default: 100)', integerArgument)
    .option('--paths <count>', 'how many paths to simulate (default: 100000)', integerArgument)
    .option('--seed <n>', 'the seed of the simulation', integerArgument)
    .option('--out <dir>', 'folder for the report', DEFAULT_OUT)
    .option('--json', 'print the result, with the whole mesh, as JSON');

  addReadFlags(command).action(async (file: string | undefined, flags: Flags) => {
    const { halfLife, forecast, sigma, entry, side, instrument, interval, maxSteps, paths, seed } = flags;
    refuseUnwritable(flags.out);
    const simulation = { maxSteps, paths, seed };
    if (file !== undefined) {
      refuseUnused({ halfLife, forecast, sigma }, 'With a file, the process is fitted to its prices');
      const { prices, notes } = await readPrices(file, flags, signal);
      printNotes(notes);
      const rule = await interruptibly(
        () => optimalTradingRuleForPrices(prices, { entry, side, ...simulation }),
        signal,
      );
      const settings = { file, ...readOptionsFrom(flags), instrument, interval, entry, side, ...simulation };
      const mesh = rule.fit.randomWalk ? [] : [describeMesh(rule.mesh)];
      return deliver(flags, { rule, notes, source: basename(file), settings }, [describeFit(rule), ...mesh]);
    }

    refuseUnused({ entry, side, instrument, interval, ...readOptionsFrom(flags) }, 'This needs a file of prices');
    if (halfLife === undefined) {
      throw new AfmlError('bad-option', 'There is no process to simulate', {
        remedy: 'Give a file of prices, or parameters such as --half-life 10 --forecast 5',
      });
    }
    const settings = { halfLife, forecast, sigma, ...simulation };
    const rule = await interruptibly(() => optimalTradingRule(settings), signal);
    return deliver(flags, { rule, settings }, [describeMesh(rule.mesh)]);
  });
};

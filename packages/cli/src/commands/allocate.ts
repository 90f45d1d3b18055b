import { basename } from 'node:path';
import { AfmlError, type Allocator, mapValues, type Note } from '@afml/core';
import { refuseUnwritable } from '@afml/core/node';
import { readPanel } from '@afml/data/node';
import {
  allocatePanel,
  type AllocationSummary,
  type AllocatorMethod,
  allocatorMethods,
  compareAllocators,
  covarianceMethods,
  type Rebalance,
  rebalancePeriods,
  type WalkForwardResult,
} from '@afml/portfolio';
import { formats } from '@afml/study/charts';
import { renderAllocationReport } from '@afml/study/report';
import { InvalidArgumentError, Option } from 'commander';
import { backendArgument, type BackendFlag, openBackend } from '../backend-flag.js';
import { type DefineCommand, integerArgument, numberArgument } from '../command.js';
import { addReadFlags, type ReadFlags, readOptionsFrom } from '../read-flags.js';
import { DEFAULT_OUT, printReportPath, type ReportFlags, writeReport } from '../report-file.js';
import { formatTable, print, printJson, printNotes, showProgress, percent } from '../terminal.js';

interface Flags extends ReadFlags, ReportFlags {
  method: AllocatorMethod;
  covariance?: string;
  minWeight?: number;
  maxWeight?: number;
  linkage?: string;
  distance?: string;
  objective?: string;
  exclude?: string[];
  backend?: BackendFlag;
  compare?: boolean;
  window?: number;
  rebalance?: Rebalance;
  costBps?: number;
}

type Comparison = Record<string, WalkForwardResult>;

function rebalanceArgument(text: string): Rebalance {
  if (/^\d+$/.test(text)) return { rows: Number(text) };
  const period = rebalancePeriods.find((name) => name === text);
  if (period) return period;
  throw new InvalidArgumentError(`Give ${rebalancePeriods.join(', ')}, or a number of rows.`);
}

const given = (options: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));

/** Bounds and the covariance apply to every method that is compared; the other flags only to the chosen one. */
function allocatorFor(method: AllocatorMethod, flags: Flags): Allocator {
  const { covariance, minWeight, maxWeight, linkage, distance, objective } = flags;
  const allocator: Allocator = new allocatorMethods[method]({ minWeight, maxWeight });
  if (method === flags.method) return allocator.with(given({ covariance, linkage, distance, objective }));
  return method === 'equal' ? allocator : allocator.with({ covariance });
}

function printAllocation({
  names,
  weightVector,
  riskContributions,
  concentration,
  observations,
}: AllocationSummary): void {
  const order = [...names.keys()].sort((a, b) => weightVector[b] - weightVector[a]);
  const rows = order.map((asset) => [names[asset], percent(weightVector[asset]), percent(riskContributions[asset])]);
  print(formatTable([['Asset', 'Weight', 'Share of risk'], ...rows]));
  print(
    `\nEstimated on ${observations} returns. As concentrated as ${concentration.effectiveAssets.toFixed(1)} equal holdings.`,
  );
}

function printComparison(comparison: Comparison): void {
  const [{ time = [], summary: first }] = Object.values(comparison);
  const [from, to] = [time[0], time[time.length - 1]].map(formats.closingDay);
  const rows = Object.entries(comparison).map(([method, { summary }]) => {
    const { annual, totalReturn, deviationPerRow, sharpePerRow, turnover, cost } = summary;
    const figures = annual ?? {
      return: totalReturn,
      volatility: deviationPerRow,
      sharpe: sharpePerRow,
      turnover,
      cost,
    };
    return [
      method,
      ...[figures.return, figures.volatility].map((value) => percent(value)),
      figures.sharpe.toFixed(2),
      ...[summary.maxDrawdown, figures.turnover, figures.cost].map((value) => percent(value)),
      summary.effectiveAssets.toFixed(1),
    ];
  });
  const unit = first.annual ? 'per year' : 'in total, with volatility and Sharpe ratio per row';
  print(`\nWalk-forward from ${from} to ${to}, net of costs, ${unit}`);
  print(
    formatTable([
      ['Method', 'Return', 'Volatility', 'Sharpe', 'Max drawdown', 'Turnover', 'Costs', 'Effective assets'],
      ...rows,
    ]),
  );
}

function toJson(allocation: AllocationSummary, comparison: Comparison | undefined, notes: Note[]): object {
  const { allocator, weights, names, riskContributions, order, concentration, observations } = allocation;
  return {
    allocator,
    weights,
    riskContributions: Object.fromEntries(names.map((name, asset) => [name, riskContributions[asset]])),
    order: Array.from(order, (asset) => names[asset]),
    concentration,
    observations,
    comparison: comparison && mapValues(comparison, ({ summary }) => summary),
    notes,
  };
}

export const define: DefineCommand = (command, signal) => {
  const choice = (flag: string, description: string, choices: readonly string[]): Option =>
    new Option(flag, description).choices(choices);
  command
    .argument('<file>', 'prices of several assets')
    .addOption(choice('--method <name>', 'the allocator', Object.keys(allocatorMethods)).default('hrp'))
    .addOption(choice('--covariance <name>', 'the estimator (default: sample)', covarianceMethods))
    .option('--min-weight <fraction>', 'the least weight of any asset (default: 0)', numberArgument)
    .option('--max-weight <fraction>', 'the greatest weight of any asset (default: 1)', numberArgument)
    .option('--linkage <name>', 'for hrp and herc: single, complete, average or ward')
    .option('--distance <name>', 'for hrp and herc: distance-of-distances or direct')
    .option('--objective <name>', 'for cla and nco: min-variance or max-sharpe')
    .option('--exclude <names>', 'assets to leave out, separated by commas', (text) => text.split(','))
    .option('--backend <name>', 'tfjs, or tfjs:NAME: take the allocation’s large products in float32', backendArgument)
    .option('--compare', 'also walk every method forward through the history')
    .option(
      '--window <rows>',
      'with --compare: rows behind each estimate (default: 252; 60 if weekly or slower)',
      integerArgument,
    )
    .option(
      '--rebalance <when>',
      `with --compare: ${rebalancePeriods.join(', ')}, or rows (default: monthly)`,
      rebalanceArgument,
    )
    .option('--cost-bps <bps>', 'with --compare: the cost of each trade (default: 10)', numberArgument)
    .option('--out <dir>', 'folder for the report', DEFAULT_OUT)
    .option('--json', 'print JSON');

  addReadFlags(command).action(async (file: string, flags: Flags) => {
    const { window, rebalance, costBps, exclude = [] } = flags;
    if (!flags.compare && (window ?? rebalance ?? costBps) !== undefined) {
      throw new AfmlError('bad-option', '--window, --rebalance and --cost-bps set up the comparison', {
        remedy: 'Add --compare',
      });
    }
    refuseUnwritable(flags.out);
    const allocator = allocatorFor(flags.method, flags);
    const { backend, notes: backendNotes } = await openBackend(flags.backend, flags.compare);
    const { time, prices, notes: readingNotes = [] } = await readPanel(file, { ...readOptionsFrom(flags), signal });
    const excluded = prices.select([...new Set(exclude)]);
    const panel = { time, prices: prices.select(prices.names.filter((name) => !excluded.has(name))) };

    const allocation = await allocatePanel(panel, { allocator, backend, signal });
    const comparison = flags.compare
      ? await compareAllocators(panel, {
          allocators: mapValues(allocatorMethods, (_, method) => allocatorFor(method as AllocatorMethod, flags)),
          ...{ window, rebalance, costBps, signal },
          onProgress: (progress) => showProgress('methods', progress),
        })
      : undefined;

    const walkingNotes = Object.entries(comparison ?? {}).flatMap(([method, { notes }]) =>
      notes.map((note) => ({ ...note, message: `${method}: ${note.message}` })),
    );
    const notes = [...readingNotes, ...backendNotes, ...allocation.notes, ...walkingNotes];
    const settings = { file, ...readOptionsFrom(flags), exclude: flags.exclude, window, rebalance, costBps };
    const html = renderAllocationReport({ allocation, comparison, notes, source: basename(file), settings });
    const report = writeReport(flags, 'allocation-report.html', html);

    printNotes(notes);
    if (flags.json) printJson({ ...toJson(allocation, comparison, notes), backend: backend.name });
    else {
      printAllocation(allocation);
      if (comparison) printComparison(comparison);
    }
    printReportPath(flags, report);
  });
};

import { sharpeRatio } from '@afml/backtest';
import { AfmlError, DAY_MS } from '@afml/core';
import { readColumns } from '@afml/data/node';
import { compareTrials, type Ledger, type StoredTrial } from '@afml/study';
import { formats } from '@afml/study/charts';
import { openLedger } from '@afml/study/node';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type DefineCommand, integerArgument } from '../command.js';
import { formatTable, print, printJson } from '../terminal.js';

interface Flags {
  ledger?: string;
  json?: boolean;
  label?: string;
  count?: number;
  returns?: string;
  from?: number;
  to?: number;
}

const SHORT_ID = 8;

function dateArgument(text: string): number {
  const time = /^\d{4}-\d\d-\d\d(T.*(Z|[+-]\d\d:\d\d))?$/.test(text) ? Date.parse(text) : NaN;
  if (Number.isNaN(time)) throw new InvalidArgumentError('Give a date such as 2024-03-01.');
  return time;
}

/** A date with no time stands for the whole of that day. */
const endArgument = (text: string): number => dateArgument(text) + (text.includes('T') ? 0 : DAY_MS - 1);

const isoOrNull = (time: number): string | null => (Number.isFinite(time) ? new Date(time).toISOString() : null);

interface TrialSummary extends Pick<StoredTrial, 'id' | 'source' | 'study' | 'label' | 'events' | 'spec'> {
  count: number;
  from: string | null;
  to: string | null;
  recorded: string | null;
  periods?: number;
  sharpe: number | null;
}

function summarise({
  id,
  source,
  study,
  label,
  count = 1,
  range,
  returns,
  events,
  recordedAt,
  spec,
}: StoredTrial): TrialSummary {
  const sharpe = returns ? sharpeRatio(returns) : NaN;
  const [from, to, recorded] = [range.from, range.to, recordedAt].map(isoOrNull);
  return {
    id,
    source,
    study,
    label,
    count,
    from,
    to,
    recorded,
    events,
    periods: returns?.length,
    sharpe: Number.isFinite(sharpe) ? sharpe : null,
    spec,
  };
}

async function list(ledger: Ledger, { json }: Flags): Promise<void> {
  const trials = (await ledger.trials()).map(summarise);
  const total = trials.reduce((sum, { count }) => sum + count, 0);
  if (json) return printJson({ total, trials });
  const rows = trials.map((trial) => [
    trial.id.slice(0, SHORT_ID),
    trial.study ?? trial.source,
    [trial.from, trial.to].map((time) => (time ? formats.closingDay(Date.parse(time)) : '…')).join(' to '),
    trial.sharpe?.toFixed(4).padStart(7) ?? '',
    trial.count > 1 ? `${trial.label} (${trial.count} trials)` : trial.label,
  ]);
  if (rows.length > 0) print(`${formatTable([['Id', 'Study', 'Data', 'Sharpe/period', 'Trial'], ...rows], 'left')}\n`);
  print(`${total} trial${total === 1 ? '' : 's'} in ${ledger.store.place}`);
}

async function compare(ids: string[], ledger: Ledger, { json }: Flags): Promise<void> {
  const trials = await ledger.trials();
  const chosen = ids.map((id) => {
    const matches = trials.filter((trial) => trial.id.startsWith(id));
    if (matches.length === 1) return matches[0];
    throw new AfmlError('bad-input', `${matches.length} trials have an id that starts with "${id}"`, {
      remedy: 'Copy an id from `afml trials`',
    });
  });
  const { differences, correlation } = compareTrials(chosen);
  const summaries = chosen.map(summarise);
  if (json) return printJson({ trials: summaries, differences, correlation });
  const shortIds = chosen.map(({ id }) => id.slice(0, SHORT_ID));
  print(
    formatTable([
      ['', ...shortIds],
      ['Sharpe/period', ...summaries.map(({ sharpe }) => sharpe?.toFixed(4) ?? '–')],
      ...correlation.map((row, index) => [
        `Correlation with ${shortIds[index]}`,
        ...row.map((value) => value?.toFixed(2) ?? '–'),
      ]),
      ...differences.map(({ path, values }) => [
        path,
        ...values.map((value) => (value === null ? '–' : String(value).slice(0, 32))),
      ]),
    ]),
  );
}

async function declare(ledger: Ledger, flags: Flags): Promise<void> {
  const { label, count, returns, from, to } = flags;
  if (returns === undefined) {
    // Nothing says that two counts without a label are the same trials, so each is added.
    await ledger.declare({ label: label ?? `made elsewhere, declared ${new Date().toISOString()}`, count, from, to });
  } else {
    const { time, columns } = await readColumns(returns);
    for (const name of columns.names)
      await ledger.declare({
        label: `${label ?? 'made elsewhere'}: ${name}`,
        from,
        to,
        time,
        returns: columns.column(name),
      });
  }
  await list(ledger, flags);
}

export const define: DefineCommand = (command) => {
  command.option('--ledger <dir>', 'folder of the trial ledger (default: .afml)').option('--json', 'print JSON');
  const open = (called: Command): [Ledger, Flags] => {
    const flags = called.optsWithGlobals<Flags>();
    return [openLedger(flags.ledger), flags];
  };
  command
    .command('list', { isDefault: true })
    .description('List every trial')
    .action((_flags, called: Command) => list(...open(called)));
  command
    .command('compare')
    .description('Show how trials differ, and how their returns correlate')
    .argument('<ids...>', 'the first characters of each id')
    .action((ids: string[], _flags, called: Command) => compare(ids, ...open(called)));
  command
    .command('declare')
    .description('Add trials that were made elsewhere, so that later verdicts count them')
    .option('--label <text>', 'what they were; declaring the same label and count again adds nothing')
    .option('--count <n>', 'how many; each counts as independent (default: 1)', integerArgument)
    .addOption(
      new Option('--returns <file>', 'a time column and one column of returns for each trial').conflicts('count'),
    )
    .option('--from <date>', 'the start of the data that they used (default: all history)', dateArgument)
    .option('--to <date>', 'its end', endArgument)
    .action((_flags, called: Command) => declare(...open(called)));
};

import { addAbortSignal } from 'node:stream';
import type { ReadOptions } from '@afml/data';
import type { MarketSource } from '@afml/data/node';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { numberArgument } from './command.js';

const OPTIONS = [
  'columns',
  'timeZone',
  'dateFormat',
  'timeUnit',
  'decimal',
  'priceScale',
  'adjusted',
  'barStamp',
  'barDuration',
  'files',
] as const;

/** The parsed flags that {@link addReadFlags} adds. */
export type ReadFlags = ReadOptions;

function columnsArgument(text: string, earlier: ReadOptions['columns']): ReadOptions['columns'] {
  const pairs = text.split(',').map((pair) => {
    const [, role, column] = /^\s*(\w+)\s*=(.*)$/.exec(pair) ?? [];
    if (role === undefined) throw new InvalidArgumentError('Give pairs such as time=Stamp,price=3.');
    const name = column.trim();
    return [role, name === '' ? null : /^\d{1,3}$/.test(name) ? Number(name) : name];
  });
  return { ...earlier, ...Object.fromEntries(pairs) };
}

/** Adds the flags of every command that reads a market file. */
export function addReadFlags(command: Command): Command {
  const flags = [
    new Option(
      '--columns <pairs>',
      'which column is which, by name or position: time=Stamp,price=3; side= uses none',
    ).argParser(columnsArgument),
    new Option('--time-zone <zone>', 'the zone of stamps that name none, such as America/New_York (default: UTC)'),
    new Option('--date-format <order>', 'dmy, mdy, ymd, or a pattern such as DD/MM/YYYY'),
    new Option('--time-unit <unit>', 'the unit of numeric times').choices(['s', 'ms', 'us', 'ns', 'excel']),
    new Option('--decimal <mark>', 'the decimal mark').choices(['.', ',']),
    new Option('--price-scale <factor>', 'multiply every price, such as 0.01 for a file in cents').argParser(
      numberArgument,
    ),
    new Option('--adjusted', 'insist on the adjusted close'),
    new Option('--no-adjusted', 'use the plain close'),
    new Option('--bar-stamp <edge>', 'where imported bars are stamped').choices(['open', 'close']),
    new Option('--bar-duration <duration>', 'how long an open-stamped bar lasts, such as 5m'),
    new Option('--files <how>', 'whether several files are one instrument or one each').choices(['join', 'separate']),
  ];
  for (const flag of flags) command.addOption(flag.helpGroup('Reading:'));
  return command;
}

/** The reader's options among a command's flags, without those that were not given. */
export function readOptionsFrom(flags: ReadFlags): ReadOptions {
  return Object.fromEntries(
    OPTIONS.filter((option) => flags[option] !== undefined).map((option) => [option, flags[option]]),
  );
}

/** File arguments as a reader's source. A dash is standard input, where Ctrl-C must end the wait. */
export const sourceOf = (files: string[], signal: AbortSignal): MarketSource =>
  files.map((file) => (file === '-' ? addAbortSignal(signal, process.stdin) : file));

import { AfmlError, BAR_COLUMNS } from '@afml/core';
import { quoted, textOf } from '../cells/cell.js';
import { type DecimalMark, isNumber, parseNumber } from '../cells/numbers.js';
import type { ReadSettings } from '../options.js';
import { isTicker, normalName, notPrices } from './aliases.js';
import type { Layout, Request, Role, Roles, Sample } from './layout.js';
import { findColumn, listed, mostly, presentCells } from './roles.js';

type Fields = Pick<Layout, 'kind' | 'fields' | 'groups' | 'priceFields'>;

interface Columns {
  sample: Sample;
  names: string[];
  roles: Roles;
  daily: boolean;
  decimal: DecimalMark;
}

const flagName = /^(is)?(suspicious|suspect|outlier|cancell?ed)$/;

const remedy = 'Say which column is which with the columns option, such as --columns price=Rate,size=Lots.';

function byRole(kind: Layout['kind'], { sample, names, roles }: Columns, wanted: Role[], priceFields = 1): Fields {
  const found = wanted.flatMap((role) =>
    roles[role] === undefined ? [] : [{ field: role as string, column: roles[role] }],
  );
  const flag = names.findIndex((name) => flagName.test(normalName(name)));
  if (kind === 'ticks' && flag >= 0 && presentCells(sample, flag).every(isNumber))
    found.push({ field: 'flag', column: flag });
  const fields = found.map(({ field }) => field);
  const symbols = [...new Set(sample.symbols?.map(textOf))].filter(Boolean);
  if (symbols.length > 1) {
    const labels = names.map((name, at) => `${textOf(sample.symbols?.[at])} ${name}`);
    const columnsOf = (symbol: string): number[] =>
      found.map(({ column }) => findColumn(labels, `${symbol} ${names[column]}`, 'columns'));
    return { kind, fields, priceFields, groups: symbols.map((symbol) => ({ symbol, columns: columnsOf(symbol) })) };
  }
  const price = found[0].column;
  const twin = names.findIndex((name, column) => column !== price && name === names[price]);
  if (twin >= 0 && sample.rows.some((row) => row[price] !== row[twin])) refuseRepeated(names[price]);
  return { kind, fields, priceFields, groups: [{ columns: found.map(({ column }) => column) }] };
}

function refuseRepeated(name: string): never {
  throw new AfmlError('bad-file', `Two columns are named ${quoted(name)}.`, {
    remedy: 'Rename or remove one of them.',
  });
}

function byName(kind: Layout['kind'], names: string[], columns: number[]): Fields {
  const fields = columns.map((column) => names[column]);
  const seen = new Set<string>();
  for (const field of fields) if (seen.size === seen.add(field).size) refuseRepeated(field);
  return { kind, fields, priceFields: fields.length, groups: [{ columns }] };
}

/** Columns of numbers other than times. An empty one counts: its instrument may be listed after the sample ends. */
function numericColumns({ sample, names, roles }: Columns): number[] {
  return names.flatMap((name, column) => {
    const cells = presentCells(sample, column);
    const taken = [roles.time, roles.clock, roles.symbol].includes(column) || sample.timeTypes?.[column];
    return !taken && name !== '' && (cells.length === 0 || mostly(cells, isNumber)) ? [column] : [];
  });
}

function chooseKind(
  { sample, roles, daily, decimal }: Columns,
  { columns = {} }: ReadSettings,
): 'ticks' | 'quotes' | 'bars' | undefined {
  const has = (role: Role): boolean => roles[role] !== undefined;
  const price = roles.price;
  const traded = price !== undefined && presentCells(sample, price).some((cell) => parseNumber(cell, decimal) !== 0);
  const twoSided = has('bid') && has('ask');
  if (columns.close || columns.adjustedClose) return 'bars';
  if (columns.price) return 'ticks';
  if (twoSided && (columns.bid || columns.ask)) return 'quotes';
  // HIGH, LOW and OPEN are also tickers, so one of them alone proves nothing.
  if (has('close') || has('adjustedClose') || (has('price') && has('high') && has('low'))) return 'bars';
  if (twoSided && !traded) return 'quotes';
  if (has('price')) return daily && !has('side') && !has('buyerMaker') ? 'bars' : 'ticks';
  return undefined;
}

/** PX, BID and LOW are tickers too. Among many columns in capitals, such a name has no other meaning. */
function isPanelOfTickers({ names, roles, daily }: Columns, numeric: number[], settings: ReadSettings): boolean {
  const tickers = numeric.filter((column) => isTicker(names[column]));
  const mayBeWide = (roles.close ?? roles.symbol) === undefined && (daily || numeric.length > 16);
  return mayBeWide && !settings.columns && tickers.length > numeric.length / 2;
}

/** Decides what kind of data a file holds, and which numeric columns to read. */
export function chooseFields(columns: Columns, { settings, series }: Request): Fields {
  const { sample, names, roles } = columns;
  const numeric = numericColumns(columns);
  if (series?.length)
    return byName(
      'series',
      names,
      series.map((name) => findColumn(names, name, 'names')),
    );
  if (series && numeric.length > 0) return byName('series', names, numeric);

  const kind = isPanelOfTickers(columns, numeric, settings) ? undefined : chooseKind(columns, settings);
  if (settings.adjusted && roles.adjustedClose === undefined) {
    throw new AfmlError('bad-option', 'This file has no adjusted close.', {
      remedy: 'Leave the option out, or name the column with columns.adjustedClose.',
      option: 'adjusted',
    });
  }
  if (kind === 'quotes') return byRole(kind, columns, ['bid', 'ask'], 2);
  if (kind === 'ticks') return byRole(kind, columns, ['price', roles.signedSize === undefined ? 'size' : 'signedSize']);
  if (kind === 'bars') {
    const close = roles.close ?? roles.price ?? roles.adjustedClose;
    const chosenClose = settings.columns?.close && !settings.columns.adjustedClose && !settings.adjusted;
    const adjusted = roles.adjustedClose !== close && settings.adjusted !== false && !chosenClose;
    const others = BAR_COLUMNS.filter((role) => role !== 'close' && role !== 'time');
    return byRole(kind, { ...columns, roles: { ...roles, close } }, [
      'close',
      ...others,
      ...(adjusted ? (['adjustedClose', 'dividend'] as const) : []),
    ]);
  }

  const prices = numeric.filter(
    (column) => !notPrices.test(normalName(names[column])) && column !== roles.volume && column !== roles.size,
  );
  // Sizes, sides or symbols show that the other columns are not one instrument each.
  const wide =
    [roles.size, roles.volume, roles.side, roles.symbol, roles.high].every((column) => column === undefined) ||
    prices.length > 8 ||
    isPanelOfTickers(columns, numeric, settings);
  if (sample.names && prices.length === 1 && columns.daily)
    return byRole('bars', { ...columns, roles: { ...roles, close: prices[0] } }, ['close', 'volume']);
  if (sample.names && prices.length === 1 && wide)
    return byRole('bars', { ...columns, roles: { close: prices[0] } }, ['close']);
  if (sample.names && prices.length > 1 && wide && roles.symbol === undefined) {
    return byName(
      'panel',
      names,
      numeric.filter((column) => !notPrices.test(normalName(names[column]))),
    );
  }
  const problem = sample.names
    ? `No column of prices was found among ${listed(names)}.`
    : 'There is no header, and the layout is not a known one.';
  throw new AfmlError('bad-file', problem, { remedy, option: 'columns' });
}

import { AfmlError, nearestName, type Note } from '@afml/core';
import { type Cell, isMissing, quoted, textOf } from '../cells/cell.js';
import { type DecimalMark, isNumber, parseNumber } from '../cells/numbers.js';
import { isClock, isTextDate, plausibleUnit } from '../cells/time-format.js';
import type { ReadSettings } from '../options.js';
import { aliases, bookEvent, namedVolume, normalName, tradeEvent } from './aliases.js';
import type { Role, Roles, Sample } from './layout.js';
import { headedVendors, headerlessVendors, type Vendor } from './vendors.js';

/** The cells of a sampled column that hold something. */
export const presentCells = (sample: Sample, column: number): Cell[] =>
  sample.rows.map((row) => row[column]).filter((cell) => !isMissing(cell));

export const mostly = (cells: Cell[], test: (cell: Cell) => boolean): boolean =>
  cells.filter(test).length > cells.length / 2;

const positionOf = (names: string[], wanted: string): number =>
  names.includes(wanted) ? names.indexOf(wanted) : names.findIndex((name) => normalName(name) === normalName(wanted));

/** The position of a column that the user named. */
export function findColumn(names: string[], wanted: string | number, option: string): number {
  const at = typeof wanted === 'number' ? wanted - 1 : positionOf(names, wanted);
  if (at >= 0 && at < names.length) return at;
  const nearest = typeof wanted === 'string' ? nearestName(wanted, names) : undefined;
  throw new AfmlError('bad-option', `There is no column ${JSON.stringify(wanted)}.`, {
    remedy: `${nearest ? `Did you mean ${quoted(nearest)}? ` : ''}The columns are ${listed(names)}.`,
    option,
  });
}

export const listed = (names: string[]): string =>
  names.slice(0, 20).map(quoted).join(', ') + (names.length > 20 ? ', …' : '');

function shapeOf(cells: Cell[], mark: DecimalMark): string {
  if (cells.length === 0) return '';
  if (mostly(cells, isTextDate)) return 'd';
  if (mostly(cells, isClock)) return 'c';
  if (mostly(cells, (cell) => /^(true|false)$/i.test(textOf(cell)))) return 'b';
  if (!mostly(cells, isNumber)) return 's';
  if (cells.every((cell) => parseNumber(cell, mark) === 0)) return '0';
  return mostly(cells, (cell) => plausibleUnit(parseNumber(cell, mark)) !== undefined) ? 'e' : 'n';
}

/** Whether highs and lows enclose opens and closes, and asks lie just above bids, in nearly every row. */
function pricesAgree(sample: Sample, roles: Roles, mark: DecimalMark): boolean {
  const wrong = sample.rows.filter((row) => {
    const [open, high, low, close, bid, ask] = (['open', 'high', 'low', 'close', 'bid', 'ask'] as const).map((role) =>
      parseNumber(row[roles[role] ?? -1], mark),
    );
    return high < Math.max(open, close) || low > Math.min(open, close) || Math.abs(ask / bid - 1) > 0.05;
  });
  return wrong.length <= sample.rows.length * 0.05;
}

interface Found {
  roles: Roles;
  vendor?: Vendor;
  notes: Note[];
}

function rolesByShape(sample: Sample, names: string[], mark: DecimalMark): Found {
  const shapes = names.map((_, column) => shapeOf(presentCells(sample, column), mark));
  while (shapes.at(-1) === '') shapes.pop();
  const shape = shapes.map((letter) => letter || '?').join('');
  for (const vendor of headerlessVendors) {
    if (!vendor.shape.test(shape) || vendor.first?.test(textOf(sample.rows[0][0])) === false) continue;
    const words = vendor.roles.split(' ').slice(0, shape.length);
    const roles: Roles = Object.fromEntries(
      words.map((role, column) => [role, column] as const).filter(([role]) => role !== '-'),
    );
    if (!pricesAgree(sample, roles, mark)) continue;
    const message = `There is no header, so the columns were read as ${vendor.name}: ${words.join(', ')}.`;
    return { roles, vendor, notes: [{ code: 'no-header', message }] };
  }
  return { roles: {}, notes: [] };
}

/** What the values must look like for headings that have other uses too. */
const plausible: Partial<Record<Role, (cells: Cell[]) => boolean>> = {
  time: (cells) => cells.some((cell) => isTextDate(cell) || isNumber(cell)),
  clock: (cells) => mostly(cells, (cell) => isClock(cell) || /^\d{1,9}$/.test(textOf(cell))),
  // A wide panel may have a stock called COIN or SYM.
  symbol: (cells) => !cells.some((cell) => isNumber(cell) && !/^\d+$/.test(textOf(cell))),
  event: (cells) => cells.some((cell) => tradeEvent.test(textOf(cell)) || bookEvent.test(textOf(cell))),
};

const mayStartEmpty: Role[] = ['size', 'side', 'buyerMaker', 'open', 'high', 'low', 'volume'];

function rolesByName(sample: Sample, names: string[]): Found {
  const normal = names.map(normalName);
  const vendor = headedVendors.find(({ has }) => has.every((name) => normal.includes(name)));
  const roles: Roles = {};
  // C, V and T are also tickers, so single letters count only as a full set.
  const letters = ['ohlc', 'tpq'].some((set) => [...set].every((letter) => normal.includes(letter)));
  for (const [role, spellings] of Object.entries(aliases) as [Role, string[]][]) {
    const columns = spellings
      .filter((alias) => letters || !/^[a-su-z]$/.test(alias))
      .map((alias) => (letters && names.includes(alias) ? names.indexOf(alias) : normal.indexOf(alias)))
      .filter((column) => column >= 0 && column !== roles.time && column !== roles.clock);
    const filled = columns.filter((column) => presentCells(sample, column).length > 0);
    if (sample.partial && mayStartEmpty.includes(role)) filled.push(...columns);
    const sound = filled.find((column) => plausible[role]?.(presentCells(sample, column)) ?? true);
    if (sound !== undefined) roles[role] = sound;
  }
  const volume = normal.findIndex((name) => namedVolume.test(name));
  if (volume >= 0) roles.volume ??= volume;
  if (normal.includes('action') && vendor?.bookSides) roles.event = normal.indexOf('action');
  return { roles, vendor, notes: [] };
}

/** Gives columns their roles: by heading or by shape, then by the vendor's exceptions, then by the user's word. */
export function assignRoles(sample: Sample, names: string[], mark: DecimalMark, settings: ReadSettings): Found {
  const found = sample.names ? rolesByName(sample, names) : rolesByShape(sample, names, mark);
  const roles = new Map(Object.entries(found.roles));
  for (const [role, name] of Object.entries(found.vendor?.columns ?? {})) {
    const column = name === null ? -1 : positionOf(names, name);
    if (column < 0) roles.delete(role);
    else roles.set(role, column);
  }
  const given = Object.entries(settings.columns ?? {}).filter(([, wanted]) => wanted !== undefined);
  const chosen = given.flatMap(([role, wanted]) =>
    wanted ? [[role, findColumn(names, wanted, `columns.${role}`)] as const] : [],
  );
  for (const [role, column] of roles) {
    if (given.some(([other]) => other === role) || chosen.some(([, other]) => other === column)) roles.delete(role);
  }
  return { ...found, roles: Object.fromEntries([...roles, ...chosen]), notes: given.length > 0 ? [] : found.notes };
}

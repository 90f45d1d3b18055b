import { AfmlError, DAY_MS, nearestName, type Note } from '@afml/core';
import { type Cell, isMissing, quoted, textOf } from '../cells/cell.js';
import { type DecimalMark, isNumber, parseNumber } from '../cells/numbers.js';
import { isBareDate, isClock, isRoundedEpoch, isStamp, isTextDate, plausibleUnit } from '../cells/time-format.js';
import type { ReadSettings } from '../options.js';
import { aliases, bookEvent, isKnownName, isTicker, namedVolume, normalName, tradeEvent } from './aliases.js';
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

/**
 * Whether highs and lows enclose opens and closes, and asks lie just above bids, in nearly every row. A further price
 * beside a bid and an ask leaves it open which two they are.
 */
function pricesAgree({ rows }: Sample, roles: Roles, mark: DecimalMark): boolean {
  const valueOf = (row: Cell[], role: Role): number => parseNumber(row[roles[role] ?? -1], mark);
  const wrong = rows.filter((row) => {
    const [open, high, low, close, bid, ask] = (['open', 'high', 'low', 'close', 'bid', 'ask'] as const).map((role) =>
      valueOf(row, role),
    );
    return high < Math.max(open, close) || low > Math.min(open, close) || Math.abs(ask / bid - 1) > 0.05;
  });
  const crossed = rows.reduce((lead, row) => lead + (Math.sign(valueOf(row, 'bid') - valueOf(row, 'ask')) || 0), 0) > 0;
  const isFurtherPrice = (column: number): boolean =>
    !Object.values(roles).includes(column) &&
    rows.every((row) => Math.abs(parseNumber(row[column], mark) / valueOf(row, 'bid') - 1) < 0.05);
  return wrong.length <= rows.length * 0.05 && !crossed && !rows[0].some((_, column) => isFurtherPrice(column));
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

// Interactive Brokers writes -1 where a bar of quotes has no volume.
const isCounted = (cells: Cell[]): boolean => cells.length === 0 || cells.some((cell) => Number(cell) !== -1);

/** What the values must look like for headings that have other uses too. */
const plausible: Partial<Record<Role, (cells: Cell[]) => boolean>> = {
  time: (cells) => cells.some((cell) => isTextDate(cell) || isNumber(cell)),
  clock: (cells) => mostly(cells, (cell) => isClock(cell) || /^\d{1,9}$/.test(textOf(cell))),
  // A wide panel may have a stock called COIN or SYM.
  symbol: (cells) => !cells.some((cell) => isNumber(cell) && !/^\d+$/.test(textOf(cell))),
  event: (cells) => cells.some((cell) => tradeEvent.test(textOf(cell)) || bookEvent.test(textOf(cell))),
  volume: isCounted,
  ticks: isCounted,
};

const mayStartEmpty: Role[] = ['size', 'side', 'buyerMaker', 'open', 'high', 'low', 'volume'];

/** The headings less a ticker in front, as in R's AAPL.Open and AAPL.Close. */
function withoutTicker(names: string[]): string[] {
  const closes = names.filter((name) => /^(.+[._ ])?close$/i.test(name));
  const prefix = closes.length === 1 && !isKnownName(closes[0]) ? closes[0].slice(0, -'close'.length) : '';
  const bare = names.map((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : name));
  return bare.some((name) => normalName(name) === 'open') ? bare : names;
}

/** Of several columns of times, the first that has lost nothing: a date lacks the hour, and 1.70531E+12 its last digits. */
function finestTime(sample: Sample, columns: number[]): number | undefined {
  const dated = columns.filter((column) => presentCells(sample, column).some(isStamp));
  const whole = dated.filter((column) => !mostly(presentCells(sample, column), isRoundedEpoch));
  const hasHours = (column: number): boolean =>
    presentCells(sample, column).some((cell) =>
      sample.timeTypes?.[column] ? Number(cell) % DAY_MS !== 0 : isStamp(cell) && !isBareDate(cell),
    );
  return whole.find(hasHours) ?? whole.at(0);
}

function rolesByName(sample: Sample, names: string[]): Found {
  // Every letter is a ticker too, so single letters count only as a full set, and not among other tickers.
  const amongTickers = names.filter((name) => name.length > 1 && isTicker(name)).length > names.length / 2;
  const normal = withoutTicker(names).map((name) => (amongTickers && name.length === 1 ? '' : normalName(name)));
  const vendor = headedVendors.find(({ has }) => has.every((name) => normal.includes(name)));
  const roles: Roles = {};
  const letters = ['ohlc', 'tpq'].some((set) => [...set].every((letter) => normal.includes(letter)));
  // Beside the date of a bar, this is when a database stored it.
  const isStored = (alias: string): boolean => alias.startsWith('create') && normal.includes('close');
  for (const [role, spellings] of Object.entries(aliases) as [Role, string[]][]) {
    const columns = spellings
      .filter((alias) => (letters || !/^[a-su-z]$/.test(alias)) && !isStored(alias))
      .map((alias) => (letters && names.includes(alias) ? names.indexOf(alias) : normal.indexOf(alias)))
      .filter((column) => column >= 0 && column !== roles.time && column !== roles.clock);
    const filled = columns.filter((column) => presentCells(sample, column).length > 0);
    if (sample.partial && mayStartEmpty.includes(role)) filled.push(...columns);
    const sound = filled.filter((column) => plausible[role]?.(presentCells(sample, column)) ?? true);
    if (sound.length > 0) roles[role] = (role === 'time' ? finestTime(sample, sound) : undefined) ?? sound[0];
  }
  const volume = normal.findIndex((name) => namedVolume.test(name));
  if (volume >= 0) roles.volume ??= volume;
  // A broker that reports no trades may still fill in a last price.
  const flags = presentCells(sample, normal.indexOf('flags'));
  if (vendor?.tradeBits && !flags.some((cell) => Number(cell) & (vendor.tradeBits ?? 0))) delete roles.price;
  const type = normal.indexOf('type');
  if (type >= 0 && mostly(presentCells(sample, type), (cell) => /^(buy|sell)$/i.test(textOf(cell))))
    roles.side ??= type;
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

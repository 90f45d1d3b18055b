import { AfmlError, type Note } from '@afml/core';
import { nameOf, quoted, textOf } from '../cells/cell.js';
import { type DecimalStyle, detectDecimalStyle } from '../cells/decimal-mark.js';
import { isNumber, parseNumber } from '../cells/numbers.js';
import { parseSide, type SideMeaning } from '../cells/sides.js';
import { detectTimeFormat, isClock, isStamp, isTextDate, plausibleUnit } from '../cells/time-format.js';
import type { TimeFormat } from '../cells/times.js';
import type { OptionRole, ReadSettings } from '../options.js';
import { normalName } from './aliases.js';
import { chooseFields } from './fields.js';
import { headingZone } from './heading-zone.js';
import { type Layout, type Request, type Roles, type Sample, usedColumns } from './layout.js';
import { assignRoles, listed, mostly, presentCells } from './roles.js';
import { refuseUnnamedSymbols } from './unnamed-symbols.js';
import type { Vendor } from './vendors.js';

const columnNames = (sample: Sample): string[] =>
  sample.names?.map(nameOf) ?? sample.rows[0].map((_, column) => String(column + 1));

const decimalStyle = ({ rows, delimiter }: Sample, { decimal }: ReadSettings): DecimalStyle =>
  decimal ? { decimal, doubtfulMarks: [] } : detectDecimalStyle(rows, delimiter);

/** The time column: the one named so, else the first that holds dates, else an unnamed index of epoch times. */
function findTime(sample: Sample, names: string[], roles: Roles, settings: ReadSettings): number {
  const dated = names.findIndex(
    (_, column) => sample.timeTypes?.[column] ?? mostly(presentCells(sample, column), isTextDate),
  );
  const named = roles.time ?? roles.closeTime;
  // T, DT and DAY are also tickers.
  const doubtful =
    named !== undefined &&
    dated >= 0 &&
    !settings.columns?.time &&
    !settings.timeUnit &&
    !sample.timeTypes?.[named] &&
    !presentCells(sample, named).some(isStamp);
  const time = doubtful ? dated : (named ?? dated);
  if (time >= 0) return time;
  if (names[0] === '' && mostly(presentCells(sample, 0), (cell) => plausibleUnit(Number(cell)) !== undefined)) return 0;
  throw new AfmlError(
    'bad-file',
    sample.names
      ? `No column of times was found among ${listed(names)}.`
      : 'There is no header, and the layout is not a known one.',
    {
      remedy: 'Say which column is which with the columns option, such as --columns time=1,price=2,size=3.',
      option: 'columns',
    },
  );
}

/** The time of day that goes with a column of dates: the column named so, or if dates repeat, the only one of clocks. */
function findClock(
  sample: Sample,
  names: string[],
  roles: Roles,
  time: number,
  settings: ReadSettings,
): number | undefined {
  if (roles.clock !== undefined || settings.columns?.clock === null) return roles.clock;
  const keys = sample.rows.map((row) => `${textOf(row[time])} ${textOf(row[roles.symbol ?? -1])}`);
  if (new Set(keys).size === keys.length) return undefined;
  const clocks = names.flatMap((_, column) => (mostly(presentCells(sample, column), isClock) ? [column] : []));
  if (clocks.length === 1) return clocks[0];
  const unread =
    clocks.at(0) ??
    names.findIndex((name, at) => at !== time && normalName(name) === 'time' && presentCells(sample, at).length > 0);
  if (unread < 0) return undefined;
  throw new AfmlError('bad-file', 'Rows share a date, and it is not clear what their time of day is.', {
    remedy: 'Name a column of times such as 09:30:00 with columns.clock, or set that to null.',
    column: names[unread],
    option: 'columns.clock',
  });
}

/** Only the time column's position, for a search beyond the sample. */
export function timeColumnOf(sample: Sample, settings: ReadSettings): number {
  const names = columnNames(sample);
  const { decimal } = decimalStyle(sample, settings);
  return findTime(sample, names, assignRoles(sample, names, decimal, settings).roles, settings);
}

function findSide(
  sample: Sample,
  roles: Roles,
  vendor: Vendor | undefined,
  settings: ReadSettings,
  notes: Note[],
): Layout['side'] {
  const candidates = ['buyerMaker', 'makerSide', 'side'] as const;
  const given = candidates.find((role) => settings.columns?.[role]);
  const role = given ?? candidates.find((candidate) => roles[candidate] !== undefined);
  const column = role && roles[role];
  if (role === undefined || column === undefined) return undefined;
  const meaning: SideMeaning = role === 'side' && vendor?.bookSides ? 'book' : role;
  const cells = presentCells(sample, column);
  const sides = cells.map((cell) => parseSide(cell, meaning));
  // Zero is an unknown side beside 1 and -1. Beside 1 alone, it is a sale at some venues and a purchase at others.
  const binary = new Set(sides).size === 2 && sides.includes(0) && cells.every(isNumber);
  const strange = binary ? cells : cells.filter((_, row) => sides[row] === undefined);
  // A few strange cells are faults, and are refused where they stand. Many are a code that we do not know.
  if (given || strange.length <= Math.max(1, cells.length * 0.02)) return { column, meaning, detected: !given };
  notes.push({
    code: 'unknown-sides',
    message: `Sides such as ${quoted(strange[0])} do not say who the aggressor was, so the column was not used.`,
  });
  return undefined;
}

function timeNotes(format: TimeFormat, settings: ReadSettings): Note[] {
  const unused = [
    settings.timeZone && !format.local && 'timeZone',
    settings.dateFormat && format.unit && 'dateFormat',
    settings.timeUnit && settings.timeUnit !== format.unit && 'timeUnit',
  ].filter(Boolean);
  const notes = unused.map((option) => ({
    code: 'option-not-needed',
    message: `The ${option} option was not needed: the file's times settle that themselves.`,
  }));
  if (format.unit === 'excel' && !settings.timeUnit)
    notes.push({ code: 'excel-dates', message: 'Times were read as spreadsheet day numbers.' });
  return notes;
}

/** Refuses a column that the user named and that this kind of file has no use for. */
function checkUsed(layout: Layout, roles: Roles, { columns = {} }: ReadSettings): void {
  const used = usedColumns(layout);
  const unused = (Object.keys(columns) as OptionRole[]).find(
    (role) => columns[role] && !used.includes(roles[role] ?? -1),
  );
  if (unused === undefined || layout.kind === 'series') return;
  throw new AfmlError(
    'bad-option',
    `This file is read as ${layout.kind}, where the ${unused} column would go unused.`,
    {
      remedy: 'Trades have price and size, quotes bid and ask, and bars close and volume. Name those, or leave it out.',
      option: `columns.${unused}`,
    },
  );
}

/** Works out from a sample how to read a whole file, whatever its format. */
export function detectLayout(sample: Sample, request: Request): Layout {
  const { settings } = request;
  const names = columnNames(sample);
  const { decimal, doubtfulMarks } = decimalStyle(sample, settings);
  const { roles, vendor, notes } = assignRoles(sample, names, decimal, settings);
  if (vendor?.refusal && !request.series) {
    throw new AfmlError('bad-file', vendor.refusal, { remedy: "Use the vendor's file of trades or of quotes." });
  }
  const time = findTime(sample, names, roles, settings);
  const column = (at: number): unknown[] => sample.rows.map((row) => row[at]);
  const formatOf = (dates: number, clock?: number): TimeFormat =>
    detectTimeFormat(
      {
        cells: column(dates),
        clocks: clock === undefined ? undefined : column(clock),
        type: sample.timeTypes?.[dates],
        mark: decimal,
      },
      settings,
    );
  // A clock column adds nothing to a full timestamp.
  const alone = formatOf(time);
  const lacksClock =
    settings.columns?.clock || alone.daily || (new Set(column(time)).size === 1 && !/:/.test(textOf(column(time)[0])));
  const clock = lacksClock ? findClock(sample, names, roles, time, settings) : undefined;
  const timeFormat = clock === undefined ? alone : formatOf(time, clock);
  if (timeFormat.local) timeFormat.zone ??= settings.timeZone ?? headingZone(names[clock ?? time]);
  notes.push(...timeNotes(timeFormat, settings));

  const chosen = chooseFields(
    { sample, names, roles: { ...roles, time, clock }, daily: timeFormat.daily, decimal },
    request,
  );
  const { kind, groups } = chosen;
  const prices = presentCells(sample, groups[0].columns[0])
    .filter(isNumber)
    .map((cell) => parseNumber(cell, decimal));
  const fixedPoint = prices.every(Number.isInteger) && prices.some((price) => Math.abs(price) >= 1e6);
  const mayUseCloseTime =
    kind === 'bars' && roles.closeTime !== time && !settings.barStamp && !settings.barDuration && clock === undefined;
  // A closing date may be the bar's last day or the day after, so it settles nothing.
  const closeTime =
    mayUseCloseTime && roles.closeTime !== undefined && !(timeFormat.daily && formatOf(roles.closeTime).daily)
      ? roles.closeTime
      : undefined;
  const closing = roles.closeTime === time ? (timeFormat.local ? 'close' : 'known') : undefined;
  const ownStamp = closing ?? vendor?.stamp ?? (kind === 'series' ? 'close' : 'open');
  const assumedOpen =
    (kind === 'bars' || kind === 'panel') &&
    ownStamp === 'open' &&
    closeTime === undefined &&
    !settings.barStamp &&
    !settings.barDuration;
  if (assumedOpen && !timeFormat.daily) {
    notes.push({
      code: 'open-stamps',
      message:
        'Each stamp is taken as the opening of its bar, which is known when it ends. If stamps are closes, set barStamp (--bar-stamp close).',
    });
  }
  if ((kind === 'ticks' || kind === 'quotes') && (settings.barStamp || settings.barDuration)) {
    throw new AfmlError('bad-option', `This file holds ${kind}, so the options for bars do not apply.`, {
      remedy: 'Leave out barStamp and barDuration, or name the close with the columns option.',
      option: settings.barStamp ? 'barStamp' : 'barDuration',
    });
  }
  if (settings.barStamp === 'close' && settings.barDuration) {
    throw new AfmlError('bad-option', 'A bar that is stamped at its close needs no length.', {
      remedy: 'Leave out barDuration, or set barStamp to open.',
      option: 'barDuration',
    });
  }
  const layout: Layout = {
    ...chosen,
    names,
    time,
    clock,
    closeTime,
    timeFormat,
    decimal,
    doubtfulMarks,
    symbol: kind === 'panel' || groups.length > 1 ? undefined : roles.symbol,
    side: kind === 'ticks' ? findSide(sample, roles, vendor, settings, notes) : undefined,
    event: kind === 'ticks' ? roles.event : undefined,
    tradeBits: settings.columns?.event ? undefined : vendor?.tradeBits,
    zeroIsMissing:
      kind === 'quotes' || (kind === 'bars' && normalName(names[groups[0].columns[0]]).startsWith('settle')),
    sparseQuotes: vendor?.sparseQuotes ?? false,
    priceScale: settings.priceScale ?? (fixedPoint ? vendor?.fixedPoint : undefined) ?? 1,
    stamp: settings.barStamp ?? (settings.barDuration ? 'open' : ownStamp),
    nanoseconds: request.ownStamps ?? false,
    notes,
  };
  checkUsed(layout, roles, settings);
  if ((kind === 'ticks' || kind === 'quotes') && layout.symbol === undefined && settings.columns?.symbol !== null)
    refuseUnnamedSymbols(sample, layout);
  return layout;
}

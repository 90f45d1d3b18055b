import { AfmlError, type Note } from '@afml/core';
import { type Cell, nameOf, quoted, textOf } from '../cells/cell.js';
import { type DecimalStyle, detectDecimalStyle } from '../cells/decimal-mark.js';
import { isNumber, parseNumber } from '../cells/numbers.js';
import { parseSide, type SideMeaning } from '../cells/sides.js';
import { detectTimeFormat, isTextDate, plausibleUnit } from '../cells/time-format.js';
import type { TimeFormat } from '../cells/times.js';
import type { ReadSettings } from '../options.js';
import { normalName } from './aliases.js';
import { chooseFields } from './fields.js';
import type { Layout, Request, Roles, Sample } from './layout.js';
import { assignRoles, listed, mostly, presentCells } from './roles.js';
import type { Vendor } from './vendors.js';

const headingZones = new Map(
  Object.entries({ ET: 'America/New_York', CT: 'America/Chicago', CET: 'Europe/Berlin', EET: 'Europe/Athens' }),
);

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
  const isTime = (cell: Cell): boolean => isTextDate(cell) || plausibleUnit(Number(cell)) !== undefined;
  const doubtful =
    named !== undefined &&
    dated >= 0 &&
    !settings.columns?.time &&
    !settings.timeUnit &&
    !sample.timeTypes?.[named] &&
    !presentCells(sample, named).some(isTime);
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
  const strange = cells.filter((cell) => parseSide(cell, meaning) === undefined);
  // A few strange cells are faults, and are refused where they stand. Many are a code that we do not know.
  if (given || strange.length <= Math.max(1, cells.length * 0.02)) return { column, meaning };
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
  const formatOf = (clock?: number): TimeFormat =>
    detectTimeFormat(
      {
        cells: column(time),
        clocks: clock === undefined ? undefined : column(clock),
        type: sample.timeTypes?.[time],
        mark: decimal,
      },
      settings,
    );
  // A clock column adds nothing to a full timestamp.
  const alone = formatOf();
  const clock =
    roles.clock !== undefined &&
    (settings.columns?.clock || alone.daily || (new Set(column(time)).size === 1 && !/:/.test(textOf(column(time)[0]))))
      ? roles.clock
      : undefined;
  const timeFormat = clock === undefined ? alone : formatOf(clock);
  timeFormat.zone =
    timeFormat.zone ?? settings.timeZone ?? headingZones.get(/\((\w+)\)$/.exec(names[clock ?? time])?.[1] ?? '');
  notes.push(...timeNotes(timeFormat, settings));

  const chosen = chooseFields(
    { sample, names, roles: { ...roles, time, clock }, daily: timeFormat.daily, decimal },
    request,
  );
  const { kind, groups } = chosen;
  const prices = presentCells(sample, groups[0].columns[0])
    .filter(isNumber)
    .map((cell) => parseNumber(cell, decimal));
  const fixedPoint = prices.every(Number.isInteger) && prices.some((price) => Math.abs(price) >= 1e7);
  const closeTime =
    kind === 'bars' && roles.closeTime !== time && !settings.barStamp && !settings.barDuration && clock === undefined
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
  return {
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
    zeroIsMissing:
      kind === 'quotes' || (kind === 'bars' && normalName(names[groups[0].columns[0]]).startsWith('settle')),
    sparseQuotes: vendor?.sparseQuotes ?? false,
    priceScale: settings.priceScale ?? (fixedPoint ? vendor?.fixedPoint : undefined) ?? 1,
    stamp: settings.barStamp ?? (settings.barDuration ? 'open' : ownStamp),
    nanoseconds: request.ownStamps ?? false,
    notes,
  };
}

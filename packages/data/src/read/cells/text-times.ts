import { DAY_MS } from '@afml/core';
import { isTimeZone } from '../options.js';
import { type DateOrder, dateValue, splitDate } from './dates.js';
import type { Minute } from './same-minute.js';

const HOUR = 3_600_000;
// CST, IST and BST are left out: each names more than one zone.
const zoneHours = new Map(
  Object.entries({
    Z: 0,
    UTC: 0,
    GMT: 0,
    EST: -5,
    EDT: -4,
    CDT: -5,
    MST: -7,
    MDT: -6,
    PST: -8,
    PDT: -7,
    CET: 1,
    CEST: 2,
    EET: 2,
    EEST: 3,
    JST: 9,
    HKT: 8,
    SGT: 8,
    KST: 9,
  }),
);
const ending =
  /^ ?(?:([ap])\.?m\.?)? ?(?:([a-z]+\/[a-z_/]+)|([a-z]{1,4})?(?: ?([+-])(\d\d?):?(\d\d)?)?(?: (?:[a-z]{3,4}|\(.*\)))?)$/i;

/** What follows the digits of a clock: AM or PM, and a zone. */
interface Ending {
  half?: string;
  /** Milliseconds ahead of UTC. */
  offset?: number;
  zone?: string;
}

function parseEnding(text: string): Ending | undefined {
  const match = ending.exec(text.replaceAll('\u202f', ' '));
  if (!match) return undefined;
  const [, half, zone, abbreviation, sign, hours, minutes = '0'] = match;
  if (zone !== undefined && !isTimeZone(zone)) return undefined;
  const named = abbreviation === undefined ? undefined : zoneHours.get(abbreviation.toUpperCase());
  if (abbreviation !== undefined && named === undefined) return undefined;
  if (sign === undefined) {
    if (/ \S+$/.test(text.trim()) && half === undefined) return undefined;
    return { half: half?.toLowerCase(), zone, offset: named === undefined ? undefined : named * HOUR };
  }
  if (Number(hours) > 14 || Number(minutes) > 59) return undefined;
  return {
    half: half?.toLowerCase(),
    offset: (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * 60_000),
  };
}

function digitAt(text: string, at: number): number {
  const digit = at < text.length ? text.charCodeAt(at) - 48 : -1;
  return digit >= 0 && digit <= 9 ? digit : NaN;
}

const pairAt = (text: string, at: number): number => digitAt(text, at) * 10 + digitAt(text, at + 1);

/** Reads dates and clocks. Neighbouring rows share their date and zone, so the last of each is remembered. */
export class TextTimes {
  /** What followed the last clock that was read. */
  ending: Ending | undefined = {};
  /** Of the last stamp that {@link read} was given. */
  readonly minute: Minute = { time: NaN, before: 0, after: 0 };
  private endingText = '';
  private dateText = '\n';
  private date = NaN;

  constructor(private readonly order: DateOrder) {}

  /** Epoch milliseconds, as if in UTC where the text gives no offset; NaN if it is no time. */
  read(text: string): number {
    const date = this.readDate(text);
    this.minute.time = NaN;
    let at = this.dateText.length;
    if (Number.isNaN(date)) return NaN;
    if (at === text.length) {
      this.readEnding('');
      return date;
    }
    while (at < text.length && ' TtD,_-'.includes(text[at])) at++;
    return this.readClock(date, text, at);
  }

  /** Midnight of the date that the text starts with. */
  readDate(text: string): number {
    const length = this.dateText.length;
    if (text.slice(0, length) !== this.dateText || !Number.isNaN(digitAt(text, length)) || length < 8) {
      const date = splitDate(text);
      this.date = date ? dateValue(date.fields, this.order) : NaN;
      this.dateText = date ? text.slice(0, date.end) : '\n';
    }
    return this.date;
  }

  /** Adds to a date the clock at `start`: H:MM, H:MM:SS.fff, HHMM, HHMMSS or HHMMSSfff. */
  readClock(date: number, text: string, start: number): number {
    const short = text[start + 1] === ':';
    let hours = short ? digitAt(text, start) : pairAt(text, start);
    let at = start + (short ? 1 : 2);
    const colon = text[at] === ':' ? 1 : 0;
    const minutes = pairAt(text, at + colon);
    at += colon + 2;
    let seconds = 0;
    let nanos = 0;
    const secondsAt = text[at] === ':' && colon ? at + 1 : -1;
    if (colon ? secondsAt >= 0 : digitAt(text, at) >= 0) {
      seconds = pairAt(text, at + colon);
      at += colon + 2;
      // NinjaTrader puts a space before seven digits of fraction.
      if (digitAt(text, at + 1) >= 0 && (colon ? '.,:' : '., ').includes(text[at])) at++;
      else if (colon && digitAt(text, at) >= 0) return NaN;
      for (let place = 1e8, digit; (digit = digitAt(text, at)) >= 0; at++, place /= 10) nanos += digit * place;
    }
    const end = this.readEnding(at < text.length ? text.slice(at) : '');
    if (!end || !(minutes < 60 && seconds <= 60)) return NaN;
    if (end.half) hours = hours >= 1 && hours <= 12 ? (hours % 12) + (end.half === 'p' ? 12 : 0) : NaN;
    const clock = hours * HOUR + minutes * 60_000;
    const minute = date + clock - (end.offset ?? 0);
    if (secondsAt >= 0 && clock < DAY_MS) {
      this.minute.time = minute;
      this.minute.before = secondsAt;
      this.minute.after = text.length - at;
    }
    return clock + seconds * 1000 <= DAY_MS ? minute + seconds * 1000 + nanos / 1e6 : NaN;
  }

  private readEnding(text: string): Ending | undefined {
    if (text !== this.endingText) {
      this.endingText = text;
      this.ending = text.length < 80 ? parseEnding(text) : undefined;
    }
    return this.ending;
  }
}

import { DAY_MS } from '@afml/core';
import { format } from 'd3-format';
import { utcFormat } from 'd3-time-format';

export type Formatter = (value: number | null | undefined) => string;

export const isValue = (value: number | null | undefined): value is number => Number.isFinite(value);

/** A d3 number format that writes a dash for a figure that is absent. */
export function formatter(specifier: string): Formatter {
  const write = format(specifier);
  return (value) => (isValue(value) ? write(value) : '–');
}

export const count = formatter(',d');
export const significant = formatter(',.4~r');
export const percent = formatter(',.2%');
export const share = formatter('.1%');
export const twoPlaces = formatter(',.2f');

/** Rounded down, as in the verdict's reasons, so that a near miss never reads as the threshold. */
export const probability: Formatter = (value) =>
  formatter('.3f')(isValue(value) ? Math.floor(1000 * value) / 1000 : null);

/** The time of day is left out at midnight. */
export const moment = (time: number): string =>
  utcFormat('%Y-%m-%d %H:%M:%S')(new Date(time)).replace(/( 00:00)?:00$/, '');

export const day = (time: number): string => utcFormat('%Y-%m-%d')(new Date(time));

/** The day of a bar. One that closes at midnight belongs to the day that ends there, which is its date in a file. */
export const closingDay = (close: number): string => day(Math.ceil(close) - 1);

/** {@link moment} for the close of a bar, with midnight written as the day that it ends. */
export const closingMoment = (close: number): string => (close % DAY_MS === 0 ? closingDay(close) : moment(close));

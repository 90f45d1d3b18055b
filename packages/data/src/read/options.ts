import { parseOptions, type RunOptions } from '@afml/core';
import { z } from 'zod';
import { positiveDurationSchema } from '../columns/times.js';
import { dateOrderOf } from './cells/dates.js';

const column = (description: string): z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodInt]>>> =>
  z
    .union([z.string(), z.int().min(1)])
    .nullable()
    .optional()
    .describe(description);

const columnsSchema = z.strictObject({
  time: column('The timestamp, or the date if there is a clock column'),
  clock: column('The time of day, if it has its own column'),
  closeTime: column('When each bar closed, if the time column holds its opening'),
  symbol: column('The instrument'),
  price: column('The trade price'),
  size: column('The trade size'),
  signedSize: column('The trade size, negative for a sale'),
  side: column("The aggressor's side: buy or sell"),
  makerSide: column("The resting order's side: buy or sell"),
  buyerMaker: column('True if the buyer was the resting order'),
  event: column('The type of event; only trades are kept'),
  bid: column('The best bid'),
  ask: column('The best ask'),
  open: column('The opening price'),
  high: column('The highest price'),
  low: column('The lowest price'),
  close: column('The closing price'),
  adjustedClose: column('The close, adjusted for splits and dividends'),
  dividend: column('The dividend, used to check the adjusted close'),
  volume: column("The bar's volume"),
  value: column("The bar's traded value"),
  vwap: column("The bar's volume-weighted price"),
  ticks: column("The bar's number of trades"),
  buyVolume: column('The volume bought by aggressors'),
  sellVolume: column('The volume sold by aggressors'),
});

export function isTimeZone(timeZone: string): boolean {
  try {
    return /^[+-](0\d|1[0-4]):[0-5]\d$/.test(timeZone) || Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** How to read a market file. Everything left out is detected from the file. */
export const readOptionsSchema = z.strictObject({
  columns: columnsSchema
    .optional()
    .describe('Which column holds what: a name, a position counted from 1, or null to use none'),
  timeZone: z
    .string()
    .refine(isTimeZone, 'expected a zone such as America/New_York, or an offset such as -05:00')
    .optional()
    .describe('The zone of stamps that name none; UTC if left out'),
  dateFormat: z
    .string()
    .refine((format) => dateOrderOf(format) !== undefined, 'expected dmy, mdy, ymd, or a pattern such as DD/MM/YYYY')
    .optional()
    .describe('The order of day, month and year: dmy, mdy, ymd, or a pattern such as DD/MM/YYYY'),
  timeUnit: z
    .enum(['s', 'ms', 'us', 'ns', 'excel'])
    .optional()
    .describe('The unit of numeric times since 1970, or excel for spreadsheet day numbers'),
  decimal: z.enum(['.', ',']).optional().describe('The decimal mark'),
  priceScale: z.number().positive().optional().describe('Multiplies every price, such as 0.01 for a file in cents'),
  adjusted: z.boolean().optional().describe('Whether to use the adjusted close; by default, if there is a sound one'),
  barStamp: z
    .enum(['open', 'close'])
    .optional()
    .describe(
      'Whether bars are stamped at their open or their close; open unless the layout is known to use the close',
    ),
  barDuration: positiveDurationSchema
    .optional()
    .describe('The length of an open-stamped bar; by default, the usual gap'),
  files: z
    .enum(['join', 'separate'])
    .optional()
    .describe('Whether several files without a symbol column are one instrument (join) or one each (separate)'),
});

export type ReadOptions = z.input<typeof readOptionsSchema>;
export type ReadSettings = z.output<typeof readOptionsSchema>;
export type OptionRole = keyof z.output<typeof columnsSchema>;

/** Options for reading, and for where and how long the work runs. */
export type ReadRunOptions = ReadOptions & Pick<RunOptions, 'executor' | 'signal' | 'onProgress'>;

export function splitOptions(
  { executor, signal, onProgress, ...options }: ReadRunOptions,
  owner: string,
): { settings: ReadSettings; run: RunOptions } {
  return { settings: parseOptions(readOptionsSchema, options, owner), run: { executor, signal, onProgress } };
}

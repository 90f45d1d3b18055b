import { AfmlError, durationSchema } from '@afml/core';
import { z } from 'zod';

/** Epoch milliseconds, a `Date`, an ISO date (taken as UTC), or an ISO time that names its zone. */
export type TimeInput = number | Date | string;

/** A time without a zone is refused, because JavaScript would read it in the zone of the machine. */
export const isoTimeSchema = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);

export function toTime(input: TimeInput, what: string): number {
  const readable = typeof input !== 'string' || isoTimeSchema.safeParse(input).success;
  const time = typeof input === 'string' ? Date.parse(input) : Number(input ?? NaN);
  if (readable && Number.isFinite(time)) return time;
  throw new AfmlError('bad-input', `${what} is not a time.`, {
    value: String(input),
    remedy: "Use epoch milliseconds, a Date, '2024-03-01' or '2024-03-01T15:00:00Z'.",
  });
}

export const positiveDurationSchema = durationSchema.refine((text) => /[1-9]/.test(text), 'Give a length above zero');

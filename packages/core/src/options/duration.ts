import { z } from 'zod';
import { AfmlError } from '../errors/error.js';

export const DAY_MS = 86_400_000;
const UNIT_MS: Record<string, number> = {
  ms: 1,
  s: 1000,
  m: 60_000,
  min: 60_000,
  h: 3_600_000,
  d: DAY_MS,
  w: 7 * DAY_MS,
};
const DURATION = /^(\d{1,15}(?:\.\d{1,15})?) ?(ms|s|min|m|h|d|w)$/;
const REMEDY = 'Write a number and a unit (ms, s, m, h, d or w), such as "500ms" or "2d"';

/** A length of calendar time, such as `'500ms'`, `'15m'` or `'2d'`. */
export const durationSchema = z.string().regex(DURATION, REMEDY);

/** The milliseconds in a duration such as `'2d'`. */
export function parseDuration(text: string): number {
  const match = DURATION.exec(text);
  if (!match) throw new AfmlError('bad-option', `"${text}" is not a duration`, { value: text, remedy: REMEDY });
  return Number(match[1]) * UNIT_MS[match[2]];
}

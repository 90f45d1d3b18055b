import { z } from 'zod';

/** Windows are allocated up front, so an absurd one is refused before it is. */
export const MAX_WINDOW = 1_000_000;

/** A whole number of bars. */
export function bars(minimum: number): z.ZodInt {
  return z.int().min(minimum).max(MAX_WINDOW);
}

export function windowOption(fallback: number, minimum = 1): z.ZodDefault<z.ZodInt> {
  return bars(minimum).default(fallback).describe('Bars in the rolling window.');
}

export function refitOption(fallback: number): z.ZodDefault<z.ZodInt> {
  return bars(1).default(fallback).describe('Bars between fits. The last fit holds in between.');
}

import { type Dataset, positionsWhere, type Random, seedSchema, takeRows } from '@afml/core';
import { averageUniqueness, type Spans } from '@afml/core/spans';
import { mean } from '@afml/core/stats';
import { z } from 'zod';
import { SequentialSampler } from './sequential-sampler.js';

export const bootstrapSchema = z
  .enum(['standard', 'sequential', 'none'])
  .describe('How a bag is drawn: uniformly, by the sequential bootstrap, or without replacement');

export const memberCountSchema = z.int().min(1).max(100_000).describe('The number of members');

export const bagOptions = {
  bootstrap: bootstrapSchema.default('standard'),
  maxSamples: z
    .union([z.literal('uniqueness'), z.number().gt(0).max(1), z.int().min(2)])
    .default('uniqueness')
    .describe("Rows in each bag: the labels' average uniqueness as a share, a share up to 1, or a count"),
  seed: seedSchema,
};

export type BagOptions = z.output<z.ZodObject<typeof bagOptions>>;

/** All that drawing a bag needs, as plain data. */
export interface BagPlan {
  bootstrap: BagOptions['bootstrap'];
  size: number;
  /** The rows that may be drawn, and their spans. */
  rows: Int32Array;
  spans: Spans;
}

/** A weight scales a row's loss, never its chance of being drawn or the size of a bag. A row of zero weight is absent. */
export function planBags(data: Dataset, weight: Float64Array, { bootstrap, maxSamples }: BagOptions): BagPlan {
  const rows = positionsWhere(data.rows, (row) => weight[row] > 0);
  const kept = (column: Int32Array): Int32Array => (rows.length === data.rows ? column : takeRows(column, rows));
  const spans = { start: kept(data.start), end: kept(data.end), instrument: kept(data.instrument) };
  const wanted = maxSamples === 'uniqueness' ? Math.min(1, mean(averageUniqueness(spans))) : maxSamples;
  const size = Math.min(rows.length, wanted > 1 ? wanted : Math.max(1, Math.round(wanted * rows.length)));
  return { bootstrap, size, rows, spans };
}

const samplers = new WeakMap<BagPlan, SequentialSampler>();

/** The rows of one bag, in no order and with any repeats. */
export function drawBag(plan: BagPlan, random: Random): Int32Array {
  const { bootstrap, rows, size } = plan;
  if (bootstrap === 'none') return size === rows.length ? rows.slice() : random.shuffle(rows.slice()).subarray(0, size);
  if (bootstrap === 'sequential') {
    let sampler = samplers.get(plan);
    if (!sampler) samplers.set(plan, (sampler = new SequentialSampler(plan.spans)));
    return takeRows(rows, sampler.draw(size, random));
  }
  const bag = new Int32Array(size);
  for (let i = 0; i < size; i++) bag[i] = rows[random.int(rows.length)];
  return bag;
}

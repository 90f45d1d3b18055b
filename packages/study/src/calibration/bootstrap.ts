import { deriveSeed, parseOptions, type RunOptions, runTasks } from '@afml/core';
import { z } from 'zod';
import type { StudyJson } from '../definition/parse.js';
import type { StudyInput } from '../definition/schema.js';
import { openStudy, type SourceOptions } from '../open.js';
import { StageCache } from '../stage-cache.js';
import { planStudy } from '../trials/plan.js';
import { type Rate, rateOf } from './calibrate.js';
import { bootstrapTask, type Rehearsal } from './rehearse.js';

const settingsSchema = z.object({
  paths: z.int().min(1).max(100_000).default(20),
  blockLength: z.number().min(1).optional(),
});

export interface BootstrapStudyOptions extends SourceOptions, RunOptions {
  /** Default 20. */
  paths?: number;
  /** The mean number of bars in a block. An edge that takes longer to play out does not survive. */
  blockLength?: number;
}

/** Runs a whole study on block-bootstrapped histories of its own bars, outside the ledger. */
export async function bootstrapStudy(
  source: StudyInput | StudyJson,
  options: BootstrapStudyOptions = {},
): Promise<Rate & { paths: Rehearsal[] }> {
  const { paths: count, blockLength } = parseOptions(settingsSchema, options, 'bootstrapStudy');
  const { study, market } = await openStudy(source, { ...options, onProgress: undefined });
  const [{ bars, instruments }] = (await planStudy(study, market, new StageCache())).universes;
  // Trades tell more about the spread than resampled bars do.
  const costs = instruments.length === 1 ? instruments[0].costs.costs : study.costs;
  const shared = { study: { ...study, data: undefined, plugins: [], bars: undefined, costs }, bars, blockLength };
  const inputs = Array.from({ length: count }, (_, path) => deriveSeed(study.seed, 'bootstrap', path));
  const paths = await runTasks(bootstrapTask, { shared, inputs }, options);
  return { ...rateOf(paths), paths };
}

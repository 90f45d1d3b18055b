import { type Executor, AfmlError, isPlainObject, type Json } from '@afml/core';
import { threadExecutor } from '@afml/core/node';
import type { StudyJson } from '@afml/study';
import { isStudyFile, loadStudy } from '@afml/study/node';
import type { Command } from 'commander';
import { integerArgument, numberArgument } from './command.js';
import { addReadFlags, type ReadFlags, readOptionsFrom } from './read-flags.js';
import { printAside } from './terminal.js';

export interface StudyFlags extends ReadFlags {
  seed?: number;
  costBps?: number;
  workers?: number;
  json?: boolean;
}

/** The argument and flags that `run`, `audit` and `calibrate` share. */
export function addStudyArgument(command: Command): Command {
  command
    .argument('[files...]', 'market files or a folder, or one study file (.json or .ts); default: a synthetic market')
    .option('--seed <n>', 'seed of every random step', integerArgument)
    .option('--cost-bps <x>', 'one all-in cost a trade, in basis points, in place of all others', numberArgument)
    .option('--workers <n>', 'threads to use (default: every core)', integerArgument)
    .option('--json', 'print JSON');
  addReadFlags(command);
  return command;
}

function withReadOptions(data: Json | undefined, options: object): Json | undefined {
  if (Object.values(options).every((value) => value === undefined)) return data;
  const files = isPlainObject(data) ? data.files : data;
  if (!files)
    throw new AfmlError('bad-option', 'Flags for reading were given, and no file to read', {
      remedy: 'Name a market file, or leave them out',
    });
  const given = JSON.parse(JSON.stringify(options)) as Record<string, Json>;
  return { files, options: { ...(isPlainObject(data) && (data.options as object)), ...given } };
}

/** The study that the arguments describe, with the flags laid over it. */
export async function studyFrom(files: string[], flags: StudyFlags): Promise<{ study: StudyJson; folder?: string }> {
  const studyFile = files.find((file) => isStudyFile(file));
  if (studyFile !== undefined && files.length > 1) {
    throw new AfmlError('bad-option', 'A study file is given alone', {
      file: studyFile,
      remedy: 'Name the market files in its "data"',
    });
  }
  const isStudy = studyFile !== undefined;
  const { study, folder } = isStudy ? await loadStudy(files[0]) : { study: {} as StudyJson, folder: undefined };
  const named = isStudy || files.length === 0 ? study.data : files.length === 1 ? files[0] : files;
  if (isStudy && named === undefined) {
    throw new AfmlError('bad-option', 'The study names no data', {
      file: files[0],
      option: 'data',
      remedy: 'Add "data": "trades.csv", or { "synthetic": {} }',
    });
  }
  const data = withReadOptions(named, readOptionsFrom(flags));
  return {
    folder,
    study: {
      ...study,
      ...(data !== undefined && { data }),
      ...(flags.seed !== undefined && { seed: flags.seed }),
      ...(flags.costBps !== undefined && { costs: { bps: flags.costBps } }),
    },
  };
}

export const executorFrom = ({ workers }: StudyFlags): Executor => threadExecutor({ workers });

export interface ClusterFlags extends StudyFlags {
  /** True when the flag has no value. */
  redis?: string | true;
}

export const addClusterFlag = (command: Command): Command =>
  command.option('--redis [url]', 'run on the machines that serve this Redis (with no URL: AFML_REDIS_URL)');

/** Does some work on threads or on the cluster, which is checked first, and closes the executor however it ends. */
export async function withExecutor(
  flags: ClusterFlags,
  signal: AbortSignal,
  work: (executor: Executor) => Promise<void>,
): Promise<void> {
  const { redis, workers } = flags;
  const options = { url: redis === true ? undefined : redis, workers, signal };
  const cluster =
    redis === undefined ? undefined : await (await import('@afml/study/cluster')).clusterExecutor(options);
  const executor = cluster ?? executorFrom(flags);
  try {
    await work(executor);
    if (cluster?.remoteTasks === 0) printAside('note: No job was sent to the cluster; small ones finish sooner here.');
  } finally {
    await executor.close();
  }
}

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type RunOptions, throwIfCancelled } from '@afml/core';
import { writeFilesAtomic } from '@afml/core/node';
import { studyJsonSchema } from '../definition/json-schema.js';
import { renderReport } from '../report/study.js';
import type { StudyRun } from '../run.js';
import { freezeStrategy } from '../strategy/frozen.js';
import { relocateStudy } from './study-file.js';

const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/**
 * Writes a run's files into `out`, all of them or none, and gives their paths by name. `folder` is the one that the
 * study's paths resolved from.
 */
export async function writeOutputs(
  run: StudyRun,
  out: string,
  { folder = '.', ...options }: { folder?: string } & RunOptions = {},
): Promise<Record<string, string>> {
  const { result } = run;
  const strategy = await freezeStrategy(run, options);
  throwIfCancelled(options.signal);
  const { $schema: _schema, ...study } = relocateStudy(result.study, folder, out);
  const files: Record<string, string | Uint8Array> = {
    'study.json': jsonText({ $schema: './study.schema.json', ...study }),
    'study.schema.json': JSON.stringify(studyJsonSchema()),
    'result.json': jsonText({ ...result, study }),
    'report.html': renderReport({ ...result, study }),
    ...(strategy && { 'strategy.afml': strategy }),
  };
  writeFilesAtomic(Object.fromEntries(Object.entries(files).map(([name, content]) => [join(out, name), content])));
  // A strategy left by an earlier run must not pass for this one's.
  if (!strategy) rmSync(join(out, 'strategy.afml'), { force: true });
  return Object.fromEntries(Object.keys(files).map((name) => [name, join(out, name)]));
}

import { join } from 'node:path';
import { writeFilesAtomic } from '@afml/core/node';
import { studyJsonSchema } from '../definition/json-schema.js';
import type { StudyRun } from '../run.js';
import { relocateStudy } from './study-file.js';

const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/**
 * Writes a run's files into `out`, all of them or none, and gives their paths by name. `folder` is the one that the
 * study's paths resolved from.
 */
export async function writeOutputs(
  { result }: StudyRun,
  out: string,
  { folder = '.' }: { folder?: string } = {},
): Promise<Record<string, string>> {
  const { $schema: _schema, ...study } = relocateStudy(result.study, folder, out);
  const files: Record<string, string | Uint8Array> = {
    'study.json': jsonText({ $schema: './study.schema.json', ...study }),
    'study.schema.json': JSON.stringify(studyJsonSchema()),
    'result.json': jsonText({ ...result, study }),
  };
  writeFilesAtomic(Object.fromEntries(Object.entries(files).map(([name, content]) => [join(out, name), content])));
  return Object.fromEntries(Object.keys(files).map((name) => [name, join(out, name)]));
}

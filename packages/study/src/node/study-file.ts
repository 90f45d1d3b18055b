import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { AfmlError, isAfmlError, isPlainObject, isWrittenSpec, type Json, mapTree, messageOf } from '@afml/core';
import { readFileBytes } from '@afml/core/node';
import { readColumns } from '@afml/data/node';
import type { StudyJson } from '../definition/parse.js';

export const isStudyFile = (path: string): boolean => /\.(json|[cm]?[jt]s)$/i.test(path);

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const position = /position (\d+)/.exec(messageOf(cause))?.[1];
    throw new AfmlError(
      'bad-file',
      `This is not valid JSON: ${messageOf(cause)
        .replace(/ in JSON at position.*/s, '')
        .replace(/\s+/g, ' ')}`,
      {
        file,
        line: position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length,
        remedy: 'Look for a missing quote, a comment or a comma after the last item',
      },
    );
  }
}

const SUBPATHS = [
  'core/node',
  'core/spans',
  'core/stats',
  'core/linalg',
  'core/cluster',
  'core/audit',
  'data/node',
  'study/node',
];
const PACKAGES = [
  'core',
  'data',
  'labels',
  'features',
  'estimators',
  'cv',
  'portfolio',
  'backtest',
  'plugins',
  'study',
];

async function importStudy(file: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  // The study gets the afml that runs it, so it works in a folder where nothing is installed.
  const names = [...[...SUBPATHS, ...PACKAGES].map((name) => `@afml/${name}`), 'zod'];
  const alias = Object.fromEntries(names.map((name) => [name, fileURLToPath(import.meta.resolve(name))]));
  try {
    return await createJiti(import.meta.url, { alias, moduleCache: false }).import(resolve(file), { default: true });
  } catch (cause) {
    if (isAfmlError(cause)) throw new AfmlError(cause.code, cause.problem, { file, ...cause.details });
    throw new AfmlError('bad-file', `The study failed to load: ${messageOf(cause).split('\n')[0].trim()}`, {
      file,
      cause,
      remedy: 'Fix it, and export the study as its default',
    });
  }
}

/** In a study file, `known-columns` may name a `file`, and optionally `columns`, in place of listing the values. */
async function readKnownColumns(study: unknown, folder: string): Promise<unknown> {
  const reads: Promise<void>[] = [];
  const copy = mapTree(study, (node) => {
    if (!isWrittenSpec(node) || node.id !== 'known-columns' || typeof node.options?.file !== 'string') return undefined;
    const { file, columns: names, read, ...options } = node.options;
    const reading = readColumns(resolve(folder, file as string), {
      ...(read as object),
      names: names as string[] | undefined,
    });
    const fill = reading.then(({ time, columns, instrument, instruments = [] }) => {
      Object.assign(options, {
        time,
        columns: Object.fromEntries(columns.names.map((name) => [name, columns.column(name)])),
      });
      if (instrument && instruments.length > 1)
        options.instrument = Array.from(instrument, (code) => instruments[code]);
    });
    reads.push(fill);
    return { ...node, options };
  });
  await Promise.all(reads);
  return copy;
}

/** Reads a JSON study, or runs a TypeScript or JavaScript one. Pass both results to `runStudy(study, { folder })`. */
export async function loadStudy(file: string): Promise<{ study: StudyJson; folder: string }> {
  const bytes = await readFileBytes(file);
  const written = /\.json$/i.test(file) ? parseJson(new TextDecoder().decode(bytes), file) : await importStudy(file);
  if (typeof written !== 'object' || written === null || Array.isArray(written)) {
    throw new AfmlError('bad-file', 'This is not a study', {
      file,
      remedy: 'Write an object, such as { "data": "trades.csv" }',
    });
  }
  const folder = dirname(resolve(file));
  return { study: (await readKnownColumns({ ...written }, folder)) as StudyJson, folder };
}

/** The study with its relative paths rewritten, so that it still runs from another folder. */
export function relocateStudy(study: StudyJson, from: string, to: string): StudyJson {
  const move = (path: Json): Json => {
    if (Array.isArray(path)) return path.map(move);
    if (typeof path !== 'string' || isAbsolute(path)) return path;
    return relative(to, resolve(from, path))
      .replaceAll(sep, '/')
      .replace(/^(?!\.\.\/)/, './');
  };
  const { data, plugins } = study;
  return {
    ...study,
    plugins: (plugins as string[]).map((plugin) => (plugin.startsWith('.') ? move(plugin) : plugin)),
    ...(data && { data: isPlainObject(data) && data.files ? { ...data, files: move(data.files) } : move(data) }),
  };
}

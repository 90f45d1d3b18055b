import { AfmlError, type AnyComponentClass, isPlainObject, type Json, parseOptions } from '@afml/core';
import { studyCatalog } from '../catalog.js';
import { type Study, studySchema } from './schema.js';

export type StudyJson = Record<string, Json>;

/** Checks a study and builds its components. A mistake names its path and the nearest valid name. */
export function parseStudy(source: unknown, components?: Iterable<AnyComponentClass>): Study {
  if (!isPlainObject(source)) {
    throw new AfmlError('bad-option', 'A study is an object', { remedy: 'Start from { "data": "trades.csv" }' });
  }
  const catalog = studyCatalog(components);
  const revived = Object.entries(source).map(([key, value]) => [key, catalog.revive(value, key)]);
  return parseOptions(studySchema, Object.fromEntries(revived), 'The study');
}

/** A study as the JSON that `afml run` accepts. */
export const studyToJson = (study: Partial<Study>): StudyJson => JSON.parse(JSON.stringify(study)) as StudyJson;

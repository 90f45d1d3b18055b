import { isPlainObject } from '../codec/tree.js';

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A component as plain JSON. */
export interface Spec {
  id: string;
  version: number;
  options: Record<string, Json>;
}

/** A spec as a person writes it: the version and options may be left out. */
export interface WrittenSpec {
  id: string;
  version?: number;
  options?: Record<string, unknown>;
}

export function isWrittenSpec(value: unknown): value is WrittenSpec {
  return (
    isPlainObject(value) &&
    typeof value.id === 'string' &&
    Object.keys(value).every((key) => key === 'id' || key === 'version' || key === 'options')
  );
}

/** A plugin's components have ids of the form "plugin-name/component". Built-in ids have no slash. */
export function pluginOf(id: string): string | undefined {
  return id.includes('/') ? id.slice(0, id.lastIndexOf('/')) : undefined;
}

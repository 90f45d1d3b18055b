import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { AfmlError, isAfmlError, messageOf } from '@afml/core';
import { createJiti, type Jiti } from 'jiti';
import { isPlugin, type Plugin } from '../plugin.js';

const require = createRequire(import.meta.url);

/** This installation's own copies, for a plugin that is written in TypeScript or has none installed. */
function lentModules(): Record<string, string> {
  const names = ['@afml/core', '@afml/plugins'].flatMap((name) =>
    Object.keys((require(`${name}/package.json`) as { exports: object }).exports).map((path) => name + path.slice(1)),
  );
  return Object.fromEntries([...names, 'zod'].map((name) => [name, fileURLToPath(import.meta.resolve(name))]));
}

let jiti: Jiti | undefined;

/** The plugin that a module exports. jiti imports it natively if Node can, and otherwise compiles it. */
export async function importPlugin(url: string, specifier: string): Promise<Plugin> {
  jiti ??= createJiti(import.meta.url, { alias: lentModules() });
  const exported = await jiti.import<Record<string, unknown>>(url).catch((cause: unknown) => {
    if (isAfmlError(cause))
      throw new AfmlError('plugin', cause.problem, { plugin: specifier, ...cause.details, cause });
    throw new AfmlError('plugin', `It failed to load: ${messageOf(cause).split('\n')[0].trim()}`, {
      plugin: specifier,
      cause,
      remedy: 'Fix the plugin, or report this to its author',
    });
  });
  const named = [...new Set(Object.values(exported).filter(isPlugin))];
  if (named.length === 1) return named[0];
  if (named.length > 1 && isPlugin(exported.default)) return exported.default;
  throw new AfmlError('plugin', `It exports ${named.length === 0 ? 'no plugin' : 'several plugins'}`, {
    plugin: specifier,
    remedy: 'Write export default definePlugin({ name, version, apiVersion, components })',
  });
}

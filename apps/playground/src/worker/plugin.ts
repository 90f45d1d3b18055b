import { AfmlError, type AnyComponentClass, isAfmlError, messageOf } from '@afml/core';
import { isPlugin, type Plugin } from '@afml/plugins';
import { transform } from 'sucrase';
import { PLUGIN_FILE } from '../engine/whole-study.js';
import { PACKAGES } from './packages.js';

function importPackage(name: string): object {
  const found = PACKAGES.get(name);
  if (found) return found;
  throw new AfmlError('plugin', `"${name}" cannot be imported here`, {
    file: PLUGIN_FILE,
    remedy: `Import only from ${[...PACKAGES.keys()].join(', ')}`,
  });
}

function evaluate(source: string): unknown {
  const exports: { default?: unknown } = {};
  try {
    // Every import, dynamic ones too, becomes a call of `require`.
    const { code } = transform(source, { transforms: ['typescript', 'imports'] });
    new Function('require', 'exports', code.replaceAll('import.meta', '({})'))(importPackage, exports);
  } catch (cause) {
    if (isAfmlError(cause)) throw cause;
    throw new AfmlError('plugin', messageOf(cause).replace(/ \(\d+:\d+\)$/, ''), {
      cause,
      file: PLUGIN_FILE,
      line: (cause as { loc?: { line: number } })?.loc?.line,
      remedy: 'Fix the code, and check it again',
    });
  }
  return exports.default;
}

let latest: { source: string; plugin: Plugin } | undefined;

/** Runs the editor's TypeScript. Only workers call this, so the page can always stop it. */
export function loadPlugin(source: string): Plugin {
  if (latest?.source === source) return latest.plugin;
  const plugin = evaluate(source);
  if (!isPlugin(plugin)) {
    throw new AfmlError('plugin', 'Its default export is not a plugin', {
      file: PLUGIN_FILE,
      remedy: 'End with "export default definePlugin({ … })"',
    });
  }
  latest = { source, plugin };
  return plugin;
}

export const pluginComponents = (source?: string): AnyComponentClass[] =>
  source === undefined ? [] : [...loadPlugin(source).components];

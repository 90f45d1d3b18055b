import { resolve } from 'node:path';
import { type Plugin, setModule } from '../plugin.js';
import { Registry } from '../registry.js';
import { importPlugin } from './import-plugin.js';
import { resolvePlugin } from './resolve-plugin.js';

const THREAD_ENTRY = new URL('./thread-entry.js', import.meta.url).href;

/**
 * Imports plugins by package name or path, resolved from `folder`, and runs their setup. Their components then run on
 * threads too. Plugins are trusted code: importing one runs it with all of the process's rights.
 */
export async function loadPlugins(specifiers: readonly string[], folder = '.'): Promise<Registry> {
  const urls = specifiers.map((specifier) => resolvePlugin(specifier, resolve(folder)));
  const plugins: Plugin[] = [];
  for (const [index, url] of urls.entries()) plugins.push(await importPlugin(url, specifiers[index]));
  const registry = new Registry(plugins);
  plugins.forEach((plugin, index) => setModule(plugin, `${THREAD_ENTRY}?plugin=${encodeURIComponent(urls[index])}`));
  return registry.ready();
}

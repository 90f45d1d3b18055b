import { AfmlError, type AnyComponentClass, Catalog } from '@afml/core';
import { checkApiVersion, isPlugin, type Plugin } from './plugin.js';

/** A catalog of some plugins' components, beside any others, such as the built-in ones. */
export class Registry extends Catalog {
  readonly plugins: readonly Plugin[];

  constructor(plugins: Iterable<Plugin>, others: Iterable<AnyComponentClass> = []) {
    const distinct = checkedPlugins(plugins);
    super([...others, ...distinct.flatMap(({ components }) => components)]);
    this.plugins = distinct;
  }

  /** Runs each plugin's `setup`, in order. */
  async ready(): Promise<this> {
    for (const plugin of this.plugins) await plugin.ready();
    return this;
  }
}

function checkedPlugins(plugins: Iterable<Plugin>): Plugin[] {
  const byName = new Map<string, Plugin>();
  for (const plugin of plugins) {
    if (!isPlugin(plugin)) {
      throw new AfmlError('plugin', 'This is not a plugin', { remedy: 'Pass what definePlugin returns' });
    }
    // The plugin was checked by its own copy of this package, which may be of another version.
    checkApiVersion(plugin);
    const namesake = byName.get(plugin.name) ?? plugin;
    if (namesake !== plugin) {
      const ids = new Set(namesake.components.map(({ definition }) => definition.id));
      const shared = plugin.components.find(({ definition }) => ids.has(definition.id))?.definition.id;
      throw new AfmlError('plugin', `Two plugins have this name${shared ? `, and both define "${shared}"` : ''}`, {
        plugin: plugin.name,
        remedy: 'List only one of them',
      });
    }
    byName.set(plugin.name, plugin);
  }
  return [...byName.values()];
}

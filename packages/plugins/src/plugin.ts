import {
  AfmlError,
  type AnyComponentClass,
  type Component,
  isComponent,
  isComponentClass,
  messageOf,
  parseOptions,
  pluginOf,
} from '@afml/core';
import { z } from 'zod';

/** The version of the component contracts that this afml offers. A plugin writes the number that it was built for. */
export const API_VERSION = 1;

export interface PluginDefinition {
  /** The prefix of its components' ids. Use the package's name, so that an error can say what to install. */
  name: string;
  version: string;
  apiVersion: number;
  /** Classes from the `define*` functions, each with an id of the form "name/component". */
  components: readonly AnyComponentClass[];
  /** Runs once in each process or thread, before any of the components does. */
  setup?(): unknown;
  /** `import.meta.url` of the module that exports the plugin, so that threads can import it. The loader fills it in. */
  module?: string;
  /** What the conformance kit runs. A class that has no example here is run with its default options. */
  examples?: readonly Component[];
}

export interface Plugin extends Omit<PluginDefinition, 'setup' | 'module'> {
  readonly afmlType: 'plugin';
  /** Runs `setup` if it has not run. Loading the plugin, or awaiting a component's `ready()`, calls it for you. */
  ready(): Promise<void>;
}

export const isPlugin = (value: unknown): value is Plugin => (value as Plugin | undefined)?.afmlType === 'plugin';

const PLUGIN_NAME = /^(@[\w.-]+\/)?[\w.-]+$/;

const schema = z.strictObject({
  name: z.string().regex(PLUGIN_NAME, 'expected a package name, such as "afml-plugin-mine"'),
  version: z.string().min(1),
  apiVersion: z.int(),
  components: z.array(z.custom(isComponentClass, 'expected a class from one of the define functions')),
  setup: z.custom((value) => typeof value === 'function', 'expected a function').optional(),
  module: z.string().optional(),
  examples: z.array(z.custom(isComponent, 'expected an instance of a component')).optional(),
});

export function checkApiVersion({ name, apiVersion }: Pick<Plugin, 'name' | 'apiVersion'>): void {
  if (apiVersion === API_VERSION) return;
  throw new AfmlError('plugin', `It is written for API version ${apiVersion}, and this afml has ${API_VERSION}`, {
    plugin: name,
    remedy: apiVersion > API_VERSION ? 'Update afml' : 'Update the plugin',
  });
}

function checkIds({ name, components }: PluginDefinition): void {
  const seen = new Set<string>();
  for (const { id } of components.map(({ definition }) => definition)) {
    if (pluginOf(id) !== name) {
      throw new AfmlError('plugin', `The id "${id}" does not start with the plugin's name`, {
        plugin: name,
        remedy: `Write "${name}/${id.split('/').at(-1)}"`,
      });
    }
    if (seen.has(id)) {
      throw new AfmlError('plugin', `Two components have the id "${id}"`, {
        plugin: name,
        remedy: 'Rename or remove one',
      });
    }
    seen.add(id);
  }
}

/** Says which module threads must import to get a plugin's components. Without one, they stay on this thread. */
export function setModule({ components }: Pick<Plugin, 'components'>, module: string | undefined): void {
  for (const { definition } of components) definition.module = module;
}

/** Puts `setup` before each component's own `load` until it has run, so that none can be used ahead of it. */
function gateOnSetup({ name, components, setup }: PluginDefinition): () => Promise<void> {
  if (!setup) return async () => {};
  const gated = components.map(({ definition }) => ({ definition, load: definition.load }));
  const runSetup = async (): Promise<void> => {
    try {
      await setup();
    } catch (cause) {
      throw new AfmlError('plugin', `Its setup failed: ${messageOf(cause)}`, {
        plugin: name,
        cause,
        remedy: 'Fix the plugin, or report this to its author',
      });
    }
    for (const { definition, load } of gated) definition.load = load;
  };
  let started: Promise<void> | undefined;
  const ready = (): Promise<void> => (started ??= runSetup());
  for (const { definition, load } of gated) definition.load = () => ready().then(() => load?.call(definition));
  return ready;
}

/**
 * A named set of components. Make it the default export of a package or file, and a study can list it.
 *
 * @example
 * export default definePlugin({ name: 'mine', version: '1.0.0', apiVersion: 1, components: [RangeBars] });
 */
export function definePlugin(definition: PluginDefinition): Plugin {
  // The version comes first, because a plugin for another one may have other fields.
  if (typeof definition?.apiVersion === 'number') checkApiVersion(definition);
  parseOptions(schema, definition, `The plugin "${definition?.name}"`);
  checkIds(definition);
  for (const component of definition.components) component.definition.pluginVersion = definition.version;
  const { setup, module, ...described } = definition;
  // A thread that imported only a component's own file would never see `setup`.
  if (module ?? setup) setModule(definition, module);
  return Object.freeze({ afmlType: 'plugin', ...described, ready: gateOnSetup(definition) });
}

import { createRequire } from 'node:module';
import { AfmlError, type AnyComponentClass, pluginOf } from '@afml/core';
import { VERSION } from '../../../version.js';

const { version } = createRequire(import.meta.url)('@afml/study/package.json') as { version: string };

const AFML_VERSION = `${version}+trials.${VERSION}`;

/** What a run needs or a worker has: names and versions, and nothing that could be imported. */
export interface Versions {
  afml: string;
  components: { id: string; version: number; pluginVersion?: string }[];
}

export const versionsOf = (classes: Iterable<AnyComponentClass>): Versions => ({
  afml: AFML_VERSION,
  components: [...classes].map(({ definition: { id, version, pluginVersion } }) => ({ id, version, pluginVersion })),
});

/** Throws unless a worker would run the very code that the run would. */
export function checkVersions(needed: Versions, installed: Versions, worker: string): void {
  const refuse = (problem: string, remedy: string, plugin?: string): never => {
    throw new AfmlError(plugin ? 'plugin' : 'unavailable', `The worker ${worker} ${problem}`, { plugin, remedy });
  };
  const compare = (name: string, need: unknown, has: unknown, plugin?: string): void => {
    if (need === has) return;
    refuse(`has ${name} in version ${has}, and the run needs ${need}`, 'Install the same version on both', plugin);
  };
  compare('afml', needed.afml, installed.afml);
  for (const { id, version, pluginVersion } of needed.components) {
    const plugin = pluginOf(id);
    if (plugin !== undefined) {
      const sibling = installed.components.find((component) => pluginOf(component.id) === plugin);
      if (!sibling) refuse('has not loaded this plugin', `Install it there, and add --plugin ${plugin}`, plugin);
      compare('this plugin', pluginVersion, sibling?.pluginVersion, plugin);
    }
    const own = installed.components.find((component) => component.id === id);
    if (!own) refuse(`has no component "${id}"`, 'Install the same version on both', plugin);
    compare(`"${id}"`, version, own?.version, plugin);
  }
}

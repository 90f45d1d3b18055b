import { type MessagePort, parentPort } from 'node:worker_threads';
import { Catalog } from '../components/catalog.js';
import { type AnyComponentClass, isComponentClass } from '../components/component.js';
import { type Abilities, type JobOpening, serveTasks } from '../executor/serve.js';
import { isTask } from '../executor/task.js';

/** A module's exports, with the components of any exported list or plugin. */
async function exportsOf(module: string): Promise<unknown[]> {
  const values = Object.values((await import(module)) as Record<string, unknown>);
  return values.flatMap((value) => {
    const listed = (value as { components?: unknown } | undefined)?.components;
    return Array.isArray(listed) ? listed : value;
  });
}

async function importAbilities({ modules }: JobOpening): Promise<Abilities> {
  const exported = (await Promise.all(modules.map(exportsOf))).flat();
  const classes = new Map<string, AnyComponentClass>(
    exported.filter(isComponentClass).map((type) => [type.definition.id, type]),
  );
  return { tasks: exported.filter(isTask), catalog: new Catalog(classes.values()) };
}

const port = parentPort as MessagePort;
port.on(
  'message',
  serveTasks((reply) => port.postMessage(reply), importAbilities),
);

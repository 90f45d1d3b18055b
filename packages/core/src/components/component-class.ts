import type { z } from 'zod';
import { AfmlError } from '../errors/error.js';
import {
  type AnyOptions,
  assertLoaded,
  BaseComponent,
  blamingPlugin,
  type Component,
  type ComponentClass,
  type ComponentKind,
  type Definition,
} from './component.js';

const ID = /^(@?[\w.-]+\/)*[A-Za-z][\w.-]*$/;

function checkDefinition({ id, version, schema }: Definition): void {
  if (
    typeof id === 'string' &&
    ID.test(id) &&
    Number.isInteger(version) &&
    version > 0 &&
    typeof schema?.safeParse === 'function'
  )
    return;
  throw new AfmlError('bad-option', `The definition of "${id}" is incomplete`, {
    remedy: 'Give it an id such as "my-plugin/my-feature", a whole version from 1, and a zod schema',
  });
}

/**
 * The class behind each `define*` function. `methods` (getters too) become its members; each call first checks that the
 * component is loaded, and an exception inside a plugin names the plugin.
 */
export function componentClass<Kind extends ComponentKind, Schema extends z.ZodType, Methods extends object>(
  kind: Kind,
  definition: Definition<Schema>,
  methods: Methods & ThisType<Component<Kind, z.output<Schema>> & Methods>,
): NoInfer<ComponentClass<Component<Kind, z.output<Schema>, z.input<Schema>> & Methods, z.input<Schema>>> {
  checkDefinition(definition);

  class Defined extends BaseComponent<Kind, z.output<Schema>, AnyOptions> {
    static readonly kind = kind;
    static readonly definition = definition;

    constructor(options?: unknown) {
      super(kind, definition, options);
    }
  }

  for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(methods))) {
    const method: unknown = member.value;
    if (typeof method === 'function') {
      member.value = function (this: Component, ...parameters: unknown[]): unknown {
        if (!name.endsWith('Async') && name !== 'restore' && name !== 'estimateMs') assertLoaded(this);
        return blamingPlugin(definition.id, () => method.apply(this, parameters));
      };
    }
    const { get } = member;
    if (get) {
      member.get = function (this: Component): unknown {
        return blamingPlugin(definition.id, () => get.call(this));
      };
    }
    Object.defineProperty(Defined.prototype, name, { ...member, enumerable: false });
  }
  const words = definition.id.slice(definition.id.lastIndexOf('/') + 1);
  Object.defineProperty(Defined, 'name', {
    value: words.replace(/(?:^|[-_.])(\w)/g, (_, first: string) => first.toUpperCase()),
  });
  return Defined as never;
}

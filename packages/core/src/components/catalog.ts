import { isPlainObject, mapValues } from '../codec/tree.js';
import { AfmlError, isAfmlError } from '../errors/error.js';
import { nearestName, suggestNames } from '../options/nearest-name.js';
import type { AnyComponentClass, Component, ComponentKind } from './component.js';
import { isWrittenSpec, pluginOf, type WrittenSpec } from './spec.js';

const join = (...path: (string | number | undefined)[]): string | undefined =>
  path.filter((part) => part !== undefined).join('.') || undefined;

/** The component classes that specs may name. There is no global one: whoever loads a spec says what it may use. */
export class Catalog {
  private readonly byId = new Map<string, AnyComponentClass>();

  constructor(classes: Iterable<AnyComponentClass> = []) {
    for (const type of classes) {
      const { id } = type.definition;
      if ((this.byId.get(id) ?? type).definition !== type.definition) {
        throw new AfmlError('plugin', `Two components have the id "${id}"`, {
          plugin: pluginOf(id),
          remedy: 'Rename or remove one',
        });
      }
      this.byId.set(id, type);
    }
  }

  [Symbol.iterator](): Iterator<AnyComponentClass> {
    return this.byId.values();
  }

  has(id: string): boolean {
    return this.byId.has(id);
  }

  ofKind(kind: ComponentKind): AnyComponentClass[] {
    return [...this].filter((type) => type.kind === kind);
  }

  /** `path` says where the id was written, for the error message. */
  get(id: string, path?: string): AnyComponentClass {
    const type = this.byId.get(id);
    if (type) return type;
    const plugin = pluginOf(id);
    const ids = [...this.byId.keys()];
    if (plugin !== undefined && !ids.some((known) => pluginOf(known) === plugin)) {
      throw new AfmlError('plugin', `"${id}" needs a plugin that is not loaded`, {
        plugin,
        option: path,
        remedy: 'Install the plugin and list it among the plugins',
      });
    }
    // The list is cut short, so the likeliest kind leads it.
    const likely = this.byId.get(nearestName(id, ids) ?? '')?.kind;
    const ofItsKind = likely ? this.ofKind(likely).map(({ definition }) => definition.id) : [];
    throw new AfmlError('bad-option', `There is no component "${id}"`, {
      option: path,
      value: id,
      remedy: suggestNames(id, [...new Set([...ofItsKind, ...ids])]),
    });
  }

  /** The component that a spec describes, with those nested in its options. */
  create<Instance = Component>({ id, version, options = {} }: WrittenSpec, path?: string): Instance {
    const type = this.get(id, path && join(path, 'id'));
    if (version !== undefined && version !== type.definition.version) {
      throw new AfmlError(
        'plugin',
        `"${id}" is needed in version ${version}, and version ${type.definition.version} is installed`,
        {
          plugin: pluginOf(id),
          option: path,
          remedy: 'Install the matching version',
        },
      );
    }
    const optionsPath = path && join(path, 'options');
    const revived = isPlainObject(options)
      ? mapValues(options, (value, key) => this.revive(value, join(optionsPath, key)))
      : options;
    try {
      return new type(revived as never) as Instance;
    } catch (error) {
      if (!isAfmlError(error) || path === undefined) throw error;
      throw new AfmlError(error.code, error.problem, {
        ...error.details,
        option: join(optionsPath, error.details.option),
      });
    }
  }

  /** A copy of a JSON value in which every spec has become its component. */
  revive(value: unknown, path?: string): unknown {
    if (isWrittenSpec(value)) return this.create(value, path);
    if (Array.isArray(value))
      return value.map((item, index) => (typeof item === 'object' ? this.revive(item, join(path, index)) : item));
    return isPlainObject(value) ? mapValues(value, (item, key) => this.revive(item, join(path, key))) : value;
  }
}

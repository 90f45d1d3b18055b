import type { z } from 'zod';
import { isPlainObject, mapTree, mapValues } from '../codec/tree.js';
import { isTypedArray } from '../columns/arrays.js';
import { AfmlError, isAfmlError, messageOf } from '../errors/error.js';
import { parseOptions } from '../options/parse-options.js';
import { pluginOf, type Spec } from './spec.js';

export const COMPONENT_KINDS = [
  'bars',
  'events',
  'indicator',
  'labeler',
  'transformer',
  'classifier',
  'regressor',
  'splitter',
  'scorer',
  'sizer',
  'allocator',
] as const;

export type ComponentKind = (typeof COMPONENT_KINDS)[number];
export type AnyOptions = Record<string, unknown>;

/** What every `define*` function takes. */
export interface Definition<Schema extends z.ZodType = z.ZodType> {
  id: string;
  /** Raise it when stored options or state change their meaning. */
  version: number;
  description?: string;
  /** `import.meta.url` of a module that exports the class, so that threads can import it. */
  module?: string;
  /** The version of the plugin that lists it, which `definePlugin` fills in. Cluster workers must have the same. */
  pluginVersion?: string;
  /** Parsed options are stored in the spec and parsed again on loading, so they must be valid input themselves. */
  schema: Schema;
  /** Loads WASM or a native library, once. */
  load?(): Promise<unknown>;
}

/** New values for some options. A plain object given for an option that is a component changes that one's options. */
export type Patch<Input> = { [Key in keyof Input]?: Input[Key] | PatchOf<Input[Key]> };
export type PatchOf<Part> = Part extends { afmlType: 'component'; with(patch: infer Nested): unknown } ? Nested : never;

export interface Component<Kind extends ComponentKind = ComponentKind, Options = unknown, Input = AnyOptions> {
  readonly afmlType: 'component';
  readonly kind: Kind;
  readonly id: string;
  /** The options with their defaults filled in. */
  readonly options: Options;
  readonly definition: Definition;
  readonly spec: Spec;
  /** A copy with some options changed. */
  with(patch: Patch<Input>): this;
  /** Loads whatever this component and those inside it need. Async entry points call it for you. */
  ready(): Promise<this>;
  toJSON(): Spec;
}

export interface ComponentClass<Instance = Component, Input = never> {
  new (...options: Record<never, never> extends Input ? [options?: Input] : [options: Input]): Instance;
  /** Absent for a pipeline, whose kind is that of its last step. */
  readonly kind?: ComponentKind;
  readonly definition: Definition;
}

/** Any component class, whatever its options. */
export interface AnyComponentClass {
  new (options: never): { readonly afmlType: 'component' };
  readonly kind?: ComponentKind;
  readonly definition: Definition;
}

export const isComponent = (value: unknown): value is Component =>
  (value as Component | undefined)?.afmlType === 'component';

export const isComponentClass = (value: unknown): value is AnyComponentClass =>
  typeof value === 'function' && typeof (value as AnyComponentClass).definition?.id === 'string';

/** The components in a value, with all those nested in their options. */
export function componentsIn(value: unknown, found: Component[] = []): Component[] {
  if (isComponent(value)) {
    found.push(value);
    componentsIn(value.options, found);
  } else if (Array.isArray(value) || isPlainObject(value)) {
    for (const item of Object.values(value)) if (typeof item === 'object') componentsIn(item, found);
  }
  return found;
}

/** Runs a component's own code, so that an exception inside a plugin names the plugin. */
export function blamingPlugin<Result>(id: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw blame(id, error);
  }
}

export function blame(id: string, error: unknown): unknown {
  const plugin = pluginOf(id);
  if (plugin === undefined || isAfmlError(error)) return error;
  return new AfmlError('plugin', `${id} failed: ${messageOf(error)}`, {
    plugin,
    cause: error,
    remedy: 'Fix the plugin, or report this to its author',
  });
}

const loading = new WeakMap<Definition, Promise<unknown>>();
const loaded = new WeakSet<Definition>();

async function load(definition: Definition): Promise<void> {
  if (!definition.load || loaded.has(definition)) return;
  try {
    if (!loading.has(definition)) loading.set(definition, definition.load());
    await loading.get(definition);
    loaded.add(definition);
  } catch (error) {
    loading.delete(definition);
    throw blame(definition.id, error);
  }
}

export function applyPatch(current: unknown, change: unknown): unknown {
  return isComponent(current) && isPlainObject(change) ? current.with(change) : change;
}

export class BaseComponent<Kind extends ComponentKind, Options, Input> implements Component<Kind, Options, Input> {
  readonly afmlType = 'component';
  readonly kind: Kind;
  readonly id: string;
  readonly options: Options;
  declare readonly definition: Definition;

  constructor(kind: Kind, definition: Definition, options: unknown) {
    this.kind = kind;
    this.id = definition.id;
    this.options = Object.freeze(parseOptions(definition.schema, options, definition.id)) as Options;
    // Hidden, so that printing a component shows its options and not its schema.
    Object.defineProperty(this, 'definition', { value: definition });
  }

  get spec(): Spec {
    const options = mapTree(this.options, (node) => (isTypedArray(node) ? Array.from(node) : undefined));
    return { id: this.id, version: this.definition.version, options: JSON.parse(JSON.stringify(options)) };
  }

  toJSON(): Spec {
    return this.spec;
  }

  with(patch: Patch<Input>): this {
    const options = this.options as AnyOptions;
    const changed = mapValues(patch as AnyOptions, (change, key) => applyPatch(options[key], change));
    return new (this.constructor as new (options: unknown) => this)({ ...options, ...changed });
  }

  async ready(): Promise<this> {
    await Promise.all([load(this.definition), ...componentsIn(this.options).map((part) => part.ready())]);
    return this;
  }

  /** Asked of the instance, because the copy of core that defined a component is the one that knows. */
  get isLoaded(): boolean {
    return !this.definition.load || loaded.has(this.definition);
  }
}

export function assertLoaded(component: Component): void {
  if ((component as BaseComponent<ComponentKind, unknown, AnyOptions>).isLoaded) return;
  throw new AfmlError('not-ready', `${component.id} has not loaded its library yet`, {
    plugin: pluginOf(component.id),
    remedy: 'Await component.ready() first',
  });
}

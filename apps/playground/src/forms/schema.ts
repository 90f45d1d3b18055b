import { isPlainObject, isWrittenSpec, type Json } from '@afml/core';

/** The parts of JSON Schema that afml's options use. */
export interface Schema {
  type?: string | string[];
  title?: string;
  description?: string;
  default?: Json;
  const?: Json;
  enum?: Json[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  format?: string;
  pattern?: string;
  minItems?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  componentKinds?: string[];
}

export interface ComponentInfo {
  id: string;
  kinds: string[];
  description?: string;
  schema: Schema;
}

export interface Schemas {
  study: Schema;
  synthetic: Schema;
  reading: Schema;
  walkForward: Schema;
  components: ComponentInfo[];
}

export type Value = Json | undefined;

/** One of the forms that an option may take. A choice without a schema is its value, and has nothing more to fill in. */
export interface Choice {
  label: string;
  initial: Json;
  matches(value: Value): boolean;
  schema?: Schema;
  component?: ComponentInfo;
}

const WORDS: Record<string, string> = { n: 'number of', bps: '(bp)', sharpe: 'Sharpe' };
const SURNAMES = /^(durbin|evans|stinchcombe|white|schultz|parkinson|ziv|dickey|fuller)$/;
const ACRONYMS = /^(ewm|cusum|sadf|adf|atr|rsi|vpin|pin|pca|vwap)$/;

/** "nEstimators" becomes "Number of estimators", and "cusum-filter" becomes "CUSUM filter". */
export function titleOf(name: string): string {
  if (name.length === 1 || name.includes('/')) return name;
  if (name === 'bps') return 'All-in cost (bp)';
  const words = name.split(/-|(?=[A-Z])/).map((word) => word.toLowerCase());
  const text = words
    .map((word) => (SURNAMES.test(word) ? word[0].toUpperCase() + word.slice(1) : word))
    .map((word, place) =>
      ACRONYMS.test(word) ? word.toUpperCase() : word === 'n' && place > 0 ? 'N' : (WORDS[word] ?? word),
    )
    .join(' ');
  return text[0].toUpperCase() + text.slice(1);
}

function variantsOf(schema: Schema): Schema[] {
  const union = schema.anyOf ?? schema.oneOf;
  if (union) return union.flatMap(variantsOf);
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

const constant = (value: Json): Choice => ({
  label: value === null ? 'None' : value === false ? 'Off' : String(value),
  initial: value,
  matches: (other) => other === value,
});

export const isDuration = ({ pattern }: Schema): boolean => pattern?.includes('(ms|s|') ?? false;

function objectChoice(schema: Schema, components: ComponentInfo[]): Choice {
  const { required = [], properties = {} } = schema;
  const isNamed = required.length > 0 && !properties[required[0]].enum;
  return {
    label: !schema.properties ? 'By name' : isNamed ? titleOf(required[0]) : 'On',
    // Its required options are what tell one form from another, so they are there from the start.
    initial: Object.fromEntries(required.map((key) => [key, choicesOf(properties[key], components)[0].initial])),
    matches: (value) => isPlainObject(value) && !isWrittenSpec(value) && required.every((key) => key in value),
    schema,
  };
}

function choicesOfVariant(schema: Schema, components: ComponentInfo[]): Choice[] {
  const { componentKinds, type } = schema;
  if (componentKinds) {
    return components
      .filter(({ kinds }) => kinds.some((kind) => componentKinds.includes(kind)))
      .map((component): Choice => {
        const { id } = component;
        const matches = (value: Value): boolean => isWrittenSpec(value) && value.id === id;
        return { label: titleOf(id), initial: { id }, matches, schema: component.schema, component };
      })
      .sort((a, b) => a.label.localeCompare(b.label));
  }
  if (schema.const !== undefined) return [constant(schema.const)];
  if (schema.enum) return schema.enum.map(constant);
  if (type === 'null') return [constant(null)];
  if (type === 'object') return [objectChoice(schema, components)];
  if (type === 'array') return [{ label: 'List', initial: [], matches: Array.isArray, schema }];
  if (type === 'boolean')
    return [{ label: 'Yes or no', initial: true, matches: (value) => typeof value === 'boolean', schema }];
  if (type === 'number' || type === 'integer')
    return [{ label: 'Number', initial: 1, matches: (value) => typeof value === 'number', schema }];
  if (type !== 'string') return [{ label: 'JSON', initial: '', matches: () => true, schema }];
  const [label, initial] = isDuration(schema)
    ? ['Duration', '1h']
    : schema.format
      ? ['Date', '2020-01-01']
      : ['Text', ''];
  return [{ label, initial, matches: (value) => typeof value === 'string', schema }];
}

/** Every form that an option may take, with those that look the same, such as whole and decimal numbers, as one. */
export function choicesOf(schema: Schema, components: ComponentInfo[]): Choice[] {
  const all = variantsOf(schema).flatMap((variant) => choicesOfVariant(variant, components));
  return all.filter(({ label }, place) => all.findIndex((other) => other.label === label) === place);
}

/** What was typed where a number belongs stays in that field, for the error to point at. */
export function choiceFor(choices: Choice[], value: Value): Choice | undefined {
  const typed = typeof value === 'string' ? choices.find(({ label }) => label === 'Number') : undefined;
  return choices.find(({ matches }) => matches(value)) ?? typed;
}

/** A copy with one entry changed, or removed if the value is undefined. */
export function withEntry(object: Value, key: string, value: Value): Record<string, Json> {
  const entries = Object.entries({ ...(isPlainObject(object) && object), [key]: value });
  return Object.fromEntries(entries.filter(([, entry]) => entry !== undefined)) as Record<string, Json>;
}

export const entryOf = (object: Value, key: string): Value =>
  isPlainObject(object) ? (object[key] as Value) : undefined;

/** The schema of an object with only these options. */
export function pick({ properties = {} }: Schema, keys: readonly string[]): Schema {
  return { type: 'object', properties: Object.fromEntries(keys.map((key) => [key, properties[key]])) };
}

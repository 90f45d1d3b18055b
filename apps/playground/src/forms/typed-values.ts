import type { Json } from '@afml/core';
import { isDuration, type Schema, type Value } from './schema.js';

const isScalar = ({ type }: Schema): boolean => ['string', 'number', 'integer', 'boolean'].includes(type as string);
const isAny = (schema: Schema): boolean => !schema.type && !schema.anyOf && !schema.oneOf && !schema.componentKinds;

/** Whether a value of this schema is typed on one line. A list of simple values is, with commas. */
export function isTyped(schema: Schema): boolean {
  const isSimple = (inner: Schema): boolean => isScalar(inner) || isAny(inner);
  return schema.type === 'array' ? isSimple(schema.items ?? {}) : schema.type !== 'boolean' && isSimple(schema);
}

function jsonOr(text: string, otherwise: () => Json): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return otherwise();
  }
}

/** Text that does not fit the schema is kept as it is, so that the package's own message can say what is wrong. */
export function valueOf(text: string, schema: Schema): Value {
  if (text === '') return undefined;
  if (schema.type === 'string') return text;
  if (schema.type === 'array') {
    const items = schema.items ?? {};
    const split = (): Json => text.split(',').flatMap((item) => valueOf(item.trim(), items) ?? []);
    return items.type === 'string' ? split() : jsonOr(`[${text}]`, split);
  }
  return Number.isFinite(Number(text)) ? Number(text) : isAny(schema) ? jsonOr(text, () => text) : text;
}

export function textOf(value: Value, schema: Schema): string {
  if (value === undefined) return '';
  if (schema.type === 'array' && Array.isArray(value)) {
    const isPlain = value.every((item) => typeof item !== 'object');
    return value.map((item) => (isPlain ? String(item) : JSON.stringify(item))).join(', ');
  }
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** What an empty field says. */
export function hintFor(schema: Schema): string {
  if (schema.type === 'array') return '1, 2, 3';
  if (schema.type !== 'string') return 'default';
  return isDuration(schema) ? 'such as 5m' : 'optional';
}

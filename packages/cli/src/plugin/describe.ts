import { type AnyComponentClass, type ComponentKind, pluginOf } from '@afml/core';
import { optionsJsonSchema } from '@afml/study';

/** The parts of JSON Schema that say what an option takes. */
interface OptionSchema {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: OptionSchema[];
  oneOf?: OptionSchema[];
  items?: OptionSchema;
  componentKinds?: string[];
  default?: unknown;
  description?: string;
  properties?: Record<string, OptionSchema>;
  required?: string[];
}

export interface ComponentSummary {
  id: string;
  kind: ComponentKind | 'pipeline';
  version: number;
  plugin?: string;
  description?: string;
  options: { name: string; type: string; required: boolean; default?: unknown; description?: string }[];
}

function typeOf(schema: OptionSchema): string {
  const choices =
    schema.componentKinds ??
    (schema.anyOf ?? schema.oneOf)?.map(typeOf) ??
    ('const' in schema ? [schema.const] : schema.enum)?.map((value) => JSON.stringify(value));
  if (choices) return [...new Set(choices)].join(' | ');
  return schema.type === 'array' && schema.items
    ? `list of ${typeOf(schema.items)}`
    : [schema.type ?? 'any'].flat().join(' | ');
}

export function summarise({
  kind,
  definition: { id, version, description, schema },
}: AnyComponentClass): ComponentSummary {
  const { properties = {}, required = [] } = optionsJsonSchema(schema) as OptionSchema;
  const options = Object.entries(properties).map(([name, option]) => ({
    name,
    type: typeOf(option),
    required: required.includes(name),
    default: option.default,
    description: option.description,
  }));
  return { id, kind: kind ?? 'pipeline', version, plugin: pluginOf(id), description, options };
}

export function formatSummary({ id, kind, description, options }: ComponentSummary): string {
  const lines = options.map(({ name, type, required, default: fallback, description: meaning }) => {
    const usual = fallback === undefined ? (required ? ', required' : '') : ` = ${JSON.stringify(fallback)}`;
    return `  ${name}: ${type}${usual}${meaning ? `  ${meaning}` : ''}`;
  });
  return [`${id} (${kind})${description ? `  ${description}` : ''}`, ...lines].join('\n');
}

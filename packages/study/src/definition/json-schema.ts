import { type AnyComponentClass, COMPONENT_KINDS, type ComponentKind, isPlainObject, mapTree } from '@afml/core';
import { z } from 'zod';
import { studyCatalog } from '../catalog.js';
import { studySchema } from './schema.js';

type JsonSchema = Record<string, unknown>;

/** The JSON Schema of some options. One that is a component has `componentKinds`. */
export function optionsJsonSchema(schema: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...converted } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    target: 'draft-7',
  });
  return converted;
}

const reference = (name: string): JsonSchema => ({ $ref: `#/definitions/${name.replaceAll('/', '~1')}` });

function linkComponents(schema: JsonSchema): JsonSchema {
  return mapTree(schema, (node) => {
    if (!isPlainObject(node) || !Array.isArray(node.componentKinds)) return undefined;
    const { componentKinds, ...rest } = node;
    return { ...rest, anyOf: (componentKinds as ComponentKind[]).map(reference) };
  }) as JsonSchema;
}

function specSchema({ definition: { id, version, description, schema } }: AnyComponentClass): JsonSchema {
  return {
    type: 'object',
    description,
    properties: {
      id: { const: id, description },
      version: { const: version },
      options: linkComponents(optionsJsonSchema(schema)),
    },
    required: ['id'],
    additionalProperties: false,
  };
}

const PLUGIN_SPEC = { type: 'object', properties: { id: { type: 'string', pattern: '/' } }, required: ['id'] };
const PIPELINE_KINDS: ComponentKind[] = ['transformer', 'classifier', 'regressor'];

/** The JSON Schema of a study file, for editors. It accepts any plugin's component, and knows those that are given. */
export function studyJsonSchema(components?: Iterable<AnyComponentClass>): JsonSchema {
  const classes = [...studyCatalog(components)];
  const ofKind = (kind: ComponentKind): JsonSchema => {
    const members = classes.filter((type) => (type.kind ? type.kind === kind : PIPELINE_KINDS.includes(kind)));
    return { anyOf: [...members.map(({ definition }) => reference(`component:${definition.id}`)), PLUGIN_SPEC] };
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'afml study',
    ...linkComponents(optionsJsonSchema(studySchema)),
    definitions: Object.fromEntries([
      ...COMPONENT_KINDS.map((kind) => [kind, ofKind(kind)]),
      ...classes.map((type) => [`component:${type.definition.id}`, specSchema(type)]),
    ]),
  };
}

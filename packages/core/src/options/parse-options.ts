import type { z } from 'zod';
import { AfmlError } from '../errors/error.js';
import { suggestNames } from './nearest-name.js';

type Issue = z.core.$ZodIssue;

/** Of a union's failed branches, the one that the value came closest to matching explains the mistake best. */
function mostSpecific(issue: Issue): Issue {
  if (issue.code !== 'invalid_union') return issue;
  const matchedShape = issue.errors.filter(
    ([first]) => first.path.length > 0 || !['invalid_type', 'invalid_value', 'custom'].includes(first.code),
  );
  if (matchedShape.length === 0) {
    const forms = issue.errors.map(([first]) => first.message.replace(/^Invalid \w+: |, received .*$/g, ''));
    return forms.length > 0 ? { ...issue, message: forms.join(', or ').replaceAll(', or expected', ', or') } : issue;
  }
  const inner = firstToFix(matchedShape.reduce((best, branch) => (branch.length < best.length ? branch : best)));
  return { ...inner, path: [...issue.path, ...inner.path] };
}

// A mistyped key also makes the intended key look missing, so it is reported first.
const firstToFix = (issues: Issue[]): Issue =>
  mostSpecific(issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]);

interface SchemaParts {
  shape?: Record<string, z.ZodType>;
  options?: z.ZodType[];
  innerType?: z.ZodType;
  element?: z.ZodType;
  valueType?: z.ZodType;
  in?: z.ZodType;
  out?: z.ZodType;
}

function keysAt(schema: z.ZodType | undefined, path: readonly PropertyKey[]): string[] {
  if (!schema) return [];
  const parts = schema.def as SchemaParts;
  if (parts.shape) {
    return path.length === 0 ? Object.keys(parts.shape) : keysAt(parts.shape[String(path[0])], path.slice(1));
  }
  if (parts.element ?? parts.valueType) return keysAt(parts.element ?? parts.valueType, path.slice(1));
  return (parts.options ?? [parts.innerType, parts.in, parts.out]).flatMap((inner) => keysAt(inner, path));
}

function show(value: unknown): string {
  if (typeof value === 'function') return 'a class or a function';
  const text = typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > 60 ? `${text.slice(0, 57)}…` : text;
}

/** Validates options and fills in defaults. A mistake is an error that names the option's path and the remedy. */
export function parseOptions<Schema extends z.ZodType>(
  schema: Schema,
  options: unknown,
  owner: string,
): z.output<Schema> {
  const result = schema.safeParse(options ?? {});
  if (result.success) return result.data;

  const issue = firstToFix(result.error.issues);
  if (issue.code === 'unrecognized_keys') {
    const [key] = issue.keys;
    // An array or a text that was passed by position, and spread.
    if (key === '0' && issue.path.length === 0) {
      throw new AfmlError('bad-option', `${owner} takes its options by name, in one object`, {
        remedy: `Valid names: ${[...new Set(keysAt(schema, []))].join(', ')}`,
      });
    }
    throw new AfmlError('bad-option', `${owner} has no such option`, {
      option: [...issue.path, key].join('.'),
      remedy: suggestNames(key, [...new Set(keysAt(schema, issue.path))]),
    });
  }
  const value = issue.path.reduce<unknown>((parent, key) => (parent as Record<PropertyKey, unknown>)?.[key], options);
  const remedy =
    issue.code === 'invalid_value' && typeof value === 'string'
      ? suggestNames(value, issue.values.map(String))
      : issue.message
          .replace(/^Invalid \w+: |, received undefined$/g, '')
          .replace(/^./, (first) => first.toUpperCase());
  const problem =
    issue.path.length === 0
      ? `${owner} cannot take these options`
      : value === undefined
        ? `${owner} needs this option`
        : `${owner} cannot take ${show(value)}`;
  throw new AfmlError('bad-option', problem, { option: issue.path.join('.') || undefined, value, remedy });
}

import { isComponentClass, isPlainObject, isWrittenSpec, type WrittenSpec } from '@afml/core';
import type { StudyJson } from '@afml/study';
import { PLUGIN_FILE, usesPlugin } from '../engine/whole-study.js';
import { PACKAGES } from './packages.js';

const LINE_WIDTH = 100;

const CLASSES = new Map(
  [...PACKAGES].flatMap(([from, exports]) =>
    Object.entries(exports).flatMap(([name, value]) =>
      isComponentClass(value) ? [[value.definition.id, { name, from }]] : [],
    ),
  ),
);

function wrapped(items: string[], [open, close]: string, indent: string): string {
  if (items.length === 0) return open + close;
  const line = open === '{' ? `{ ${items.join(', ')} }` : `[${items.join(', ')}]`;
  if (!line.includes('\n') && indent.length + line.length < LINE_WIDTH) return line;
  return `${open}\n${items.map((item) => `${indent}  ${item},\n`).join('')}${indent}${close}`;
}

/** A study file that builds its components from their classes, so that an editor checks and completes it. */
export function studyAsTypeScript({ plugins: _listed, ...study }: StudyJson): string {
  const imports = new Map([['@afml/study', new Set(['defineStudy'])]]);

  function component({ id, options = {} }: WrittenSpec, indent: string): string {
    const written = Object.keys(options).length > 0 ? code(options, indent) : '';
    const type = CLASSES.get(id);
    if (!type) return `registry.create({ id: ${JSON.stringify(id)}${written && `, options: ${written}`} })`;
    imports.set(type.from, (imports.get(type.from) ?? new Set<string>()).add(type.name));
    return `new ${type.name}(${written})`;
  }

  function code(value: unknown, indent: string): string {
    if (isWrittenSpec(value)) return component(value, indent);
    if (Array.isArray(value))
      return wrapped(
        value.map((item) => code(item, `${indent}  `)),
        '[]',
        indent,
      );
    if (!isPlainObject(value)) return JSON.stringify(value);
    const entries = Object.entries(value).map(
      ([key, entry]) => `${/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)}: ${code(entry, `${indent}  `)}`,
    );
    return wrapped(entries, '{}', indent);
  }

  const body = code(study, '');
  const head = [...imports].sort().map(([from, names]) => `import { ${[...names].sort().join(', ')} } from "${from}";`);
  if (usesPlugin(study)) {
    head.push(
      'import { Registry } from "@afml/plugins";',
      `import plugin from "./${PLUGIN_FILE.replace(/ts$/, 'js')}";`,
    );
    head.push('', 'const registry = new Registry([plugin]);');
  }
  return `${head.join('\n')}\n\nexport default defineStudy(${body});\n`;
}

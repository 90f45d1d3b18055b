import { components, optionsJsonSchema } from '@afml/study';
import { expect, test } from 'vitest';
import { primaryMenu } from './primary-menu.js';
import { choiceFor, choicesOf, type Schema } from './schema.js';
import { textOf, valueOf } from './typed-values.js';

const catalog = components.map(({ kind, definition: { id, schema } }) => ({
  id,
  kinds: [kind ?? 'pipeline'],
  schema: optionsJsonSchema(schema) as Schema,
}));

test('every option of every component has a control that shows its default, and each choice stays chosen', () => {
  for (const { id, schema } of catalog) {
    for (const [name, option] of Object.entries(schema.properties ?? {})) {
      const choices = choicesOf(option, catalog);
      expect(choices.length, `${id}.${name}`).toBeGreaterThan(0);
      if (option.default !== undefined) expect(choiceFor(choices, option.default), `${id}.${name}`).toBeDefined();
      for (const choice of choices)
        expect(choiceFor(choices, choice.initial)?.label, `${id}.${name}`).toBe(choice.label);
    }
  }
});

test('the menu of primaries starts with the rules and a plugin’s components, and hides nothing', () => {
  const plugin = { id: 'mine/efficiency', kinds: ['indicator'], schema: {} };
  const choices = choicesOf({ componentKinds: ['indicator', 'classifier'] }, [...catalog, plugin]);
  const labels = primaryMenu(choices).map((group) => group.choices.map(({ label }) => label));
  expect(labels.slice(0, 3)).toEqual([
    ['Bollinger reversion', 'Breakout', 'Momentum', 'Moving average crossover'],
    ['mine/efficiency'],
    ['Known columns', 'User column'],
  ]);
  expect(labels.flat()).toHaveLength(choices.length);
});

test.each([
  ['1e-3', { type: 'number' }, 0.001],
  ['ten', { type: 'number' }, 'ten'],
  ['10', { type: 'string' }, '10'],
  ['mean, skewness', { type: 'array', items: { type: 'string' } }, ['mean', 'skewness']],
  ['{"bars":5}, {"bars":9}', { type: 'array', items: {} }, [{ bars: 5 }, { bars: 9 }]],
  ['1, null', { type: 'array', items: {} }, [1, null]],
])('typing %s gives a value that reads back the same', (text, schema, value) => {
  expect(valueOf(text, schema)).toEqual(value);
  expect(valueOf(textOf(value, schema), schema)).toEqual(value);
});

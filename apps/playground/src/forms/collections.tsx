import { isPlainObject, type Json } from '@afml/core';
import { type ReactNode, use } from 'react';
import { Icon, IconButton } from '../ui/icons.js';
import { childPath, FormContext, type ValueProps } from './context.js';
import { Field } from './field.js';
import { choicesOf, type Schema, withEntry } from './schema.js';
import { TextInput } from './text-input.js';

export function ListFields({ schema, value, path, onChange }: ValueProps): ReactNode {
  const items = Array.isArray(value) ? value : [];
  const itemSchema = schema.items ?? {};
  const choices = choicesOf(itemSchema, use(FormContext).components);
  const set = (next: Json[]): void => onChange(next.length > 0 ? next : undefined);
  const add = (label: string): void =>
    set([...items, (choices.find((choice) => choice.label === label) ?? choices[0]).initial]);
  return (
    <>
      {items.map((item, place) => (
        <Field
          key={place}
          label={`${place + 1}`}
          isRequired
          schema={itemSchema}
          value={item}
          path={childPath(path, place)}
          onChange={(next) => set(items.with(place, next ?? ''))}
          actions={
            <IconButton
              icon="close"
              label={`Remove item ${place + 1}`}
              onClick={() => set(items.toSpliced(place, 1))}
            />
          }
        />
      ))}
      <form
        className="adder"
        onSubmit={(event) => {
          event.preventDefault();
          add(String(new FormData(event.currentTarget).get('choice')));
        }}
      >
        {choices.length > 1 && (
          <select name="choice" aria-label="What to add">
            {choices.map(({ label }) => (
              <option key={label}>{label}</option>
            ))}
          </select>
        )}
        <button>
          <Icon name="add" /> Add
        </button>
      </form>
    </>
  );
}

/** An object whose keys are the user's own. */
export function RecordFields({ schema, value, path, onChange }: ValueProps): ReactNode {
  const entries = Object.entries(isPlainObject(value) ? (value as Record<string, Json>) : {});
  const entrySchema: Schema = typeof schema.additionalProperties === 'object' ? schema.additionalProperties : {};
  const [{ initial }] = choicesOf(entrySchema, use(FormContext).components);
  const remove = (key: string): void => onChange(entries.length > 1 ? withEntry(value, key, undefined) : undefined);
  return (
    <>
      {entries.map(([key, entry]) => (
        <Field
          key={key}
          label={key}
          isRequired
          schema={entrySchema}
          value={entry}
          path={childPath(path, key)}
          onChange={(next) => onChange(withEntry(value, key, next ?? initial))}
          actions={<IconButton icon="close" label={`Remove ${key}`} onClick={() => remove(key)} />}
        />
      ))}
      <div className="adder">
        <TextInput
          text=""
          aria-label="Name of a new entry"
          placeholder="Add by name, then Enter"
          onCommit={(key) =>
            key && !entries.some(([taken]) => taken === key) && onChange(withEntry(value, key, initial))
          }
        />
      </div>
    </>
  );
}

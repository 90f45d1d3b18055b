import { isPlainObject, isWrittenSpec } from '@afml/core';
import { type ReactNode, use, useId } from 'react';
import { IconButton } from '../ui/icons.js';
import { ListFields, RecordFields } from './collections.js';
import { childPath, FormContext, type ValueProps } from './context.js';
import { primaryMenu } from './primary-menu.js';
import { type Choice, choiceFor, choicesOf, entryOf, titleOf, type Value, withEntry } from './schema.js';
import { TextInput } from './text-input.js';
import { hintFor, isTyped, textOf, valueOf } from './typed-values.js';

/** An object with more options than this shows the first few, and folds the others away. */
const MOST_SHOWN = 6;
const SHOWN_WHEN_FOLDED = 4;

export function ObjectFields({ schema, value, automatic, path, onChange }: ValueProps): ReactNode {
  const { error } = use(FormContext);
  const { properties = {}, required = [] } = schema;
  const keys = Object.keys(properties).sort((a, b) => Number(required.includes(b)) - Number(required.includes(a)));
  const field = (key: string): ReactNode => (
    <Field
      key={key}
      label={properties[key].title ?? titleOf(key)}
      isRequired={required.includes(key)}
      schema={properties[key]}
      value={entryOf(value, key)}
      automatic={entryOf(automatic, key)}
      path={childPath(path, key)}
      onChange={(entry) => onChange(withEntry(value, key, entry))}
    />
  );
  const shown = keys.length > MOST_SHOWN ? SHOWN_WHEN_FOLDED : keys.length;
  const folded = keys.slice(shown);
  const hasError = folded.some((key) => `${error?.details.option}.`.startsWith(`${childPath(path, key)}.`));
  return (
    <>
      {keys.slice(0, shown).map(field)}
      {folded.length > 0 && (
        <details className="more" open={hasError || undefined}>
          <summary>{folded.length} more options</summary>
          {folded.map(field)}
        </details>
      )}
    </>
  );
}

/** The fields inside a value that is a component, an object or a list. */
function Inside({ choice, ...props }: ValueProps & { choice: Choice }): ReactNode {
  const { schema, value, path, onChange } = props;
  if (choice.component) {
    return (
      <ObjectFields
        schema={schema}
        value={entryOf(value, 'options')}
        path={childPath(path, 'options')}
        onChange={(options) => onChange(withEntry(value, 'options', options))}
      />
    );
  }
  if (schema.type === 'array') return <ListFields {...props} />;
  return schema.properties ? <ObjectFields {...props} /> : <RecordFields {...props} />;
}

const menuItem = ({ label }: Choice): ReactNode => <option key={label}>{label}</option>;

interface FieldProps extends ValueProps {
  label: string;
  isRequired?: boolean;
  /** For an item of a collection: buttons to show in place of the one that resets it. */
  actions?: ReactNode;
}

/** One option: a choice among its forms if it has several, then a control or the fields inside it. */
export function Field({ label, isRequired, actions, ...props }: FieldProps): ReactNode {
  const { schema, value, automatic, path, onChange } = props;
  const { components, error } = use(FormContext);
  const id = useId();
  const fallback = automatic === undefined ? schema.default : automatic;
  const shown = value === undefined ? fallback : value;
  const choices = choicesOf(schema, components);
  const [first] = choices;
  const isOptional = !isRequired && fallback === undefined;
  // An optional object that needs nothing is a plain group: leaving it empty is leaving it out.
  const isSwitchable = first?.schema?.type === 'boolean' ? isOptional : first?.schema?.required && isOptional;
  const hasSelect = choices.length !== 1 || !first.schema || first.component !== undefined || Boolean(isSwitchable);
  const choice = hasSelect ? (shown === undefined ? undefined : choiceFor(choices, shown)) : first;
  const inner = choice?.schema;
  const isGroup = inner !== undefined && inner.type !== 'boolean' && !isTyped(inner);
  const isObject = inner?.properties !== undefined && !choice?.component;
  const isPlainGroup = isObject && (!hasSelect || (!inner.required && isPlainObject(schema.default)));
  const message =
    error?.details.option === path ? `${error.problem}. ${error.remedy}.`.replace(/([.?])\./g, '$1') : undefined;
  const described = { 'aria-describedby': `${id}-help`, 'aria-invalid': message !== undefined };
  const isAutomatic = value === undefined && automatic !== undefined && schema.default === undefined;
  const setInside = (next: Value): void => {
    if (isPlainGroup) onChange(!isRequired && JSON.stringify(next) === '{}' ? undefined : next);
    else onChange(isObject ? { ...(choice?.initial as object), ...(next as object) } : next);
  };

  const select = hasSelect && (
    <select
      id={id}
      {...described}
      value={choice?.label ?? ''}
      onChange={({ target }) => onChange(choices.find((each) => each.label === target.value)?.initial)}
    >
      {(isOptional || !choice) && (
        <option value="">{isWrittenSpec(shown) && !choice ? shown.id : isRequired ? 'Choose…' : 'Default'}</option>
      )}
      {path === 'primary'
        ? primaryMenu(choices).map((group) => (
            <optgroup key={group.heading} label={group.heading}>
              {group.choices.map(menuItem)}
            </optgroup>
          ))
        : choices.map(menuItem)}
    </select>
  );
  const control = { ...described, ...(hasSelect ? { 'aria-label': `${label}: value` } : { id }) };
  const inside = isGroup && choice && (
    <Inside
      {...props}
      choice={choice}
      schema={inner}
      // A group's options are set one by one. Anything else is replaced whole, so an edit starts from what applied.
      value={isPlainGroup ? value : shown}
      automatic={isPlainGroup ? fallback : undefined}
      onChange={setInside}
    />
  );
  // The control itself shows a default that is known.
  const description = fallback === undefined ? schema.description : schema.description?.replace(/ Default: .*/, '');
  const help = [description, !actions && choice?.component?.description].filter(Boolean) as string[];

  return (
    <div
      className={`field${isGroup ? ' group' : ''}${actions ? ' item' : choices.some((each) => each.component) || path === 'rationale' ? ' wide' : ''}`}
      data-option={path}
    >
      <div className="field-head">
        {hasSelect || !isGroup ? <label htmlFor={id}>{label}</label> : <span className="label">{label}</span>}
        {isAutomatic && (
          <span className="tag" title="Chosen from the opening stretch of the data">
            auto
          </span>
        )}
        {actions ??
          (value !== undefined && !isRequired && path.split('.').length < 3 && (
            <IconButton icon="reset" label={`Reset ${label}`} onClick={() => onChange(undefined)} />
          ))}
      </div>
      <div className="field-control">
        {select}
        {inner?.type === 'boolean' && (
          <input
            type="checkbox"
            {...control}
            checked={shown === true}
            onChange={({ target }) => onChange(target.checked)}
          />
        )}
        {inner && isTyped(inner) && (
          <TextInput
            {...control}
            text={textOf(shown, inner)}
            placeholder={isRequired && inner.type !== 'array' ? 'required' : hintFor(inner)}
            onCommit={(text) => onChange(valueOf(text, inner))}
          />
        )}
      </div>
      <div className="help" id={`${id}-help`}>
        {message && <p className="field-error">{message}</p>}
        {help.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      {inside &&
        (actions && choice?.component ? (
          <details className="more" open={error?.details.option?.startsWith(`${path}.`) || undefined}>
            <summary>{optionsInBrief(shown) || 'Options'}</summary>
            <div className="inside">{inside}</div>
          </details>
        ) : (
          <div className="inside" role="group" aria-label={`${label}: options`}>
            {inside}
          </div>
        ))}
    </div>
  );
}

function optionsInBrief(spec: Value): string {
  return Object.entries(entryOf(spec, 'options') ?? {})
    .filter(([, value]) => typeof value === 'number')
    .map(([name, value]) => `${name} ${Number((value as number).toPrecision(4))}`)
    .join(', ');
}

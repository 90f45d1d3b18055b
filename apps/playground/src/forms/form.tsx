import type { AfmlError } from '@afml/core';
import type { ReactNode } from 'react';
import type { Options } from '../engine/protocol.js';
import { FormContext } from './context.js';
import { ObjectFields } from './field.js';
import type { ComponentInfo, Schema, Value } from './schema.js';

interface Props {
  schema: Schema;
  value: Options;
  automatic?: Value;
  components?: ComponentInfo[];
  /** Shown under the option that it names. */
  error?: AfmlError;
  onChange(value: Options): void;
}

/** A form for any options, drawn from their JSON Schema. The value holds only what the user has set. */
export function Form({ components = [], error, onChange, ...props }: Props): ReactNode {
  return (
    <FormContext value={{ components, error }}>
      <div className="form">
        <ObjectFields {...props} path="" onChange={(value) => onChange((value ?? {}) as Options)} />
      </div>
    </FormContext>
  );
}

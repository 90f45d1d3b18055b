import type { AfmlError } from '@afml/core';
import { createContext } from 'react';
import type { ComponentInfo, Schema, Value } from './schema.js';

export const FormContext = createContext<{ components: ComponentInfo[]; error?: AfmlError }>({ components: [] });

export interface ValueProps {
  schema: Schema;
  value: Value;
  /** What applies while there is no value, where that depends on the data. */
  automatic?: Value;
  /** As errors name it: "labels.options.horizon". */
  path: string;
  onChange(value: Value): void;
}

export const childPath = (path: string, key: string | number): string => (path ? `${path}.${key}` : String(key));

import { pack } from '../codec/pack.js';
import { Catalog } from '../components/catalog.js';
import { type AnyComponentClass, type Component, componentsIn } from '../components/component.js';
import type { Job } from './task.js';

/** A job as plain data, which is all that a worker is ever sent. */
export interface JobDescription {
  shared: unknown;
  inputs: unknown[];
  /** The classes that the job names, which also rebuild any component or model in its outputs. */
  catalog: Catalog;
}

export function describeJob({ shared, inputs }: Job): JobDescription {
  const found: Component[] = [];
  const packed = { shared: pack(shared, found), inputs: inputs.map((input) => pack(input, found)) };
  const classes = new Map(
    componentsIn(found).map((component) => [component.id, component.constructor as AnyComponentClass]),
  );
  return { ...packed, catalog: new Catalog(classes.values()) };
}

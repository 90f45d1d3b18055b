import { Frame } from '../columns/frame.js';
import type { Catalog } from '../components/catalog.js';
import type { Component } from '../components/component.js';
import type { Spec } from '../components/spec.js';
import { Dataset, type DatasetColumns } from '../dataset/dataset.js';
import type { Estimator, Fitted, Model } from '../estimators/contracts.js';
import { containerId, containerParts } from './container.js';
import { mapTree } from './tree.js';

type Live = Frame | Dataset | Component | Model;

type Packed =
  | { packed: 'frame'; names: string[]; columns: Float64Array[]; rows: number }
  | { packed: 'dataset'; columns: unknown }
  | { packed: 'component'; spec: Spec }
  | { packed: 'model'; spec: Spec; fitted: unknown };

/** Turns the frames, datasets, components and models in a value into plain data. `found` collects the components. */
export function pack(value: unknown, found: Component[] = []): unknown {
  return mapTree(value, (node): Packed | undefined => {
    const live = node as Live;
    switch (live.afmlType) {
      case 'frame':
        return { packed: 'frame', names: [...live.names], columns: [...live.columns], rows: live.rows };
      case 'dataset':
        return { packed: 'dataset', columns: pack(live.columns()) };
      case 'component':
        found.push(live);
        return { packed: 'component', spec: live.spec };
      case 'model':
        found.push(live.estimator);
        return { packed: 'model', spec: live.estimator.spec, fitted: pack(live.fitted, found) };
      default:
        return undefined;
    }
  });
}

/** Reverses {@link pack}. Components come from the catalog, never from the data. */
export function unpack<Value = unknown>(value: unknown, catalog: Catalog): Value {
  return mapTree(value, (node) => {
    const plain = node as Packed;
    switch (plain.packed) {
      case 'frame':
        return new Frame(plain.names, plain.columns, plain.rows);
      case 'dataset':
        return new Dataset(unpack<DatasetColumns>(plain.columns, catalog));
      case 'component':
        return catalog.create(plain.spec);
      case 'model':
        return catalog.create<Estimator>(plain.spec).restore(unpack<Fitted>(plain.fitted, catalog));
      default:
        return undefined;
    }
  }) as Value;
}

/** 32 hexadecimal digits that identify a value by its content, the order of its keys included. */
export function fingerprint(value: unknown): string {
  // The last part is the checksum, so the data is never copied.
  return containerId([...containerParts('fingerprint', pack(value))].at(-1) as Uint8Array);
}

import type { z } from 'zod';
import { componentClass } from '../components/component-class.js';
import type { AnyOptions, Component, ComponentClass, Definition } from '../components/component.js';
import { type Dataset, requireDataset } from '../dataset/dataset.js';

/** Rows of a dataset. No training label overlaps a test label. */
export interface Split {
  train: Int32Array;
  test: Int32Array;
}

export interface SplitterDefinition<Schema extends z.ZodType> extends Definition<Schema> {
  split(data: Dataset, options: z.output<Schema>): Iterable<Split>;
}

export interface Splitter<Options = unknown, Input = AnyOptions> extends Component<'splitter', Options, Input> {
  split(data: Dataset): Split[];
}

export function defineSplitter<Schema extends z.ZodType>(
  definition: SplitterDefinition<Schema>,
): ComponentClass<Splitter<z.output<Schema>, z.input<Schema>>, z.input<Schema>> {
  return componentClass('splitter', definition, {
    split(data: Dataset): Split[] {
      return [...definition.split(requireDataset(data, this.id), this.options)];
    },
  });
}

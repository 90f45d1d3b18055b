import { componentOption, defineIndicator, type Bars, type Frame, type Indicator } from '@afml/core';
import { z } from 'zod';
import { requireSomeValue } from '../formula/checks.js';

const outputsOf = (indicators: readonly Indicator[]): string[] => indicators.flatMap(({ outputs }) => outputs);

const Combined = defineIndicator({
  id: 'feature-set',
  version: 1,
  description: 'Several indicators side by side.',
  module: import.meta.url,
  schema: z
    .strictObject({
      indicators: z.array(componentOption('indicator')).min(1).describe('The indicators, in column order.'),
    })
    .superRefine(({ indicators }, context) => {
      const repeated = outputsOf(indicators).find((name, index, names) => names.indexOf(name) < index);
      if (repeated === undefined) return;
      context.addIssue({
        code: 'custom',
        message: `two indicators output "${repeated}": remove one, or give it a name option`,
      });
    }),
  outputs: ({ indicators }) => outputsOf(indicators),
  inputs: ({ indicators }) => indicators,
  init: () => null,
  step: (_state, _bars, _options, inputs) => inputs,
});

/**
 * An indicator made of indicators: its frame has every column of each.
 *
 * @example new FeatureSet([new FracDiff({ d: 0.4 }), new Vpin({ window: 50 })]).transform(bars)
 */
export class FeatureSet extends Combined {
  constructor(indicators: readonly Indicator[] | { indicators: readonly Indicator[] }) {
    super((Array.isArray(indicators) ? { indicators } : indicators) as { indicators: Indicator[] });
  }

  override transform(bars: Bars): Frame {
    return requireSomeValue(super.transform(bars));
  }
}

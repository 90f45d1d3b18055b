import { z } from 'zod';
import type { BarSampler } from '../bars/define-bars.js';
import type { Classifier, Regressor, Transformer } from '../estimators/contracts.js';
import type { EventFilter } from '../streams/events.js';
import type { Indicator } from '../streams/indicator.js';
import type { Sizer } from '../streams/sizer.js';
import type { Scorer } from '../validation/scorer.js';
import type { Splitter } from '../validation/splitter.js';
import { type Component, type ComponentKind, isComponent } from './component.js';

/** The interface of each kind. A folder that defines a further kind adds it here by declaration merging. */
export interface ComponentTypes {
  bars: BarSampler;
  events: EventFilter;
  indicator: Indicator;
  transformer: Transformer;
  classifier: Classifier;
  regressor: Regressor;
  splitter: Splitter;
  scorer: Scorer;
  sizer: Sizer;
}

export type ComponentOf<Kind extends ComponentKind> = Kind extends keyof ComponentTypes
  ? ComponentTypes[Kind]
  : Component<Kind>;

/** The schema of an option that is itself a component. In JSON Schema it appears as `{ componentKinds: [...] }`. */
export function componentOption<Kind extends ComponentKind>(
  ...kinds: [Kind, ...Kind[]]
): z.ZodType<ComponentOf<Kind>, ComponentOf<Kind>> {
  return z
    .any()
    .refine((value) => isComponent(value) && kinds.includes(value.kind as Kind), {
      error: ({ input }) =>
        `expected a component of kind ${kinds.join(' or ')}${typeof input === 'function' ? ', made with "new"' : ''}`,
      abort: true,
    })
    .meta({ componentKinds: kinds });
}

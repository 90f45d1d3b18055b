import { readOptionsSchema, syntheticMarketSchema } from '@afml/data';
import { walkForwardSchema } from '@afml/portfolio';
import { optionsJsonSchema, studyCatalog, studySchema } from '@afml/study';
import type { Schemas } from '../forms/schema.js';
import { pluginComponents } from './plugin.js';

/** Everything that the forms are drawn from. */
export function describeComponents({ plugin }: { plugin?: string }): Schemas {
  return {
    study: optionsJsonSchema(studySchema),
    synthetic: optionsJsonSchema(syntheticMarketSchema),
    reading: optionsJsonSchema(readOptionsSchema),
    walkForward: optionsJsonSchema(walkForwardSchema),
    components: [...studyCatalog(pluginComponents(plugin))].map(
      ({ kind, definition: { id, description, schema } }) => ({
        id,
        kinds: kind ? [kind] : ['transformer', 'classifier', 'regressor'],
        description,
        schema: optionsJsonSchema(schema),
      }),
    ),
  };
}

import { decodeContainer, encodeContainer } from '../codec/container.js';
import { pack, unpack } from '../codec/pack.js';
import { Catalog } from '../components/catalog.js';
import { type AnyComponentClass, componentsIn } from '../components/component.js';
import { pluginOf } from '../components/spec.js';
import { AfmlError } from '../errors/error.js';
import type { Model } from './contracts.js';
import { Pipeline } from './pipeline.js';

interface SavedModel {
  plugins: string[];
  model: unknown;
}

/** The plugins whose components appear in a value. */
export function pluginsIn(value: unknown): string[] {
  return [...new Set(componentsIn(value).flatMap(({ id }) => pluginOf(id) ?? []))];
}

/** A model as bytes: its estimator's spec, what it learned, and the names of the plugins that it needs. */
export function saveModel(model: Model): Uint8Array<ArrayBuffer> {
  if (model?.afmlType !== 'model') {
    throw new AfmlError('bad-input', 'Only a fitted model can be saved', {
      remedy: 'Save the model that fit returns: saveModel(estimator.fit(data))',
    });
  }
  return encodeContainer('model', { plugins: pluginsIn(model.estimator), model: pack(model) } satisfies SavedModel);
}

/** The plugins that must be loaded before a saved model can be. */
export function pluginsOfSavedModel(bytes: Uint8Array): string[] {
  return decodeContainer<SavedModel>(bytes, 'model').plugins;
}

/** A saved model, built from the given component classes alone. It imports nothing and runs no code from the file. */
export function loadModel<Loaded extends Model = Model>(
  bytes: Uint8Array,
  components: Iterable<AnyComponentClass>,
): Loaded {
  if (typeof components?.[Symbol.iterator] !== 'function') {
    throw new AfmlError('bad-input', 'Loading a model needs the classes that it is made of', {
      remedy: 'Pass them too, as in loadModel(bytes, [...estimators.components, ...features.components])',
    });
  }
  const classes = [...components];
  const hasPipeline = classes.some(({ definition }) => definition.id === Pipeline.definition.id);
  return unpack<Loaded>(
    decodeContainer<SavedModel>(new Uint8Array(bytes), 'model').model,
    new Catalog(hasPipeline ? classes : [Pipeline, ...classes]),
  );
}

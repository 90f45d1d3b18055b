import type { z } from 'zod';
import { componentClass } from '../components/component-class.js';
import type { ComponentClass } from '../components/component.js';
import type {
  Classifier,
  ClassifierDefinition,
  ClassifierModel,
  Regressor,
  RegressorDefinition,
  RegressorModel,
  Transformer,
  TransformerDefinition,
  TransformerModel,
} from './contracts.js';
import { fitMethods } from './fit.js';

/** Defines a step that maps features to features, and so has no way to drop a span or a weight. */
export function defineTransformer<Schema extends z.ZodType, State, Details = unknown>(
  definition: TransformerDefinition<Schema, State, Details>,
): ComponentClass<Transformer<z.output<Schema>, z.input<Schema>, TransformerModel<State> & Details>, z.input<Schema>> {
  return componentClass('transformer', definition, fitMethods) as never;
}

/** Defines a classifier by a `fit` that returns plain data and a `predictProba` that reads it. */
export function defineClassifier<Schema extends z.ZodType, State, Details = unknown>(
  definition: ClassifierDefinition<Schema, State, Details>,
): ComponentClass<Classifier<z.output<Schema>, z.input<Schema>, ClassifierModel<State> & Details>, z.input<Schema>> {
  return componentClass('classifier', definition, fitMethods) as never;
}

/** Defines a regressor by a `fit` that returns plain data and a `predict` that reads it. */
export function defineRegressor<Schema extends z.ZodType, State, Details = unknown>(
  definition: RegressorDefinition<Schema, State, Details>,
): ComponentClass<Regressor<z.output<Schema>, z.input<Schema>, RegressorModel<State> & Details>, z.input<Schema>> {
  return componentClass('regressor', definition, fitMethods) as never;
}

import {
  type AnyOptions,
  type Classifier,
  type Component,
  type ComponentOf,
  componentOption,
  componentsIn,
  deriveSeed,
  type Frame,
  isComponent,
  mapTree,
  mapValues,
  type PredictiveModel,
  type Regressor,
} from '@afml/core';
import type { z } from 'zod';

export type Predictor = Classifier | Regressor;

export const META_LABELER_ID = 'meta-labeler';

/** The schema of an estimator inside an ensemble. A meta-labeler cannot be one: its labels depend on its own calls. */
export function memberOption<Kind extends 'classifier' | 'regressor'>(
  kind: Kind,
): z.ZodType<ComponentOf<Kind>, ComponentOf<Kind>> {
  return componentOption(kind).refine((member) => componentsIn(member).every(({ id }) => id !== META_LABELER_ID), {
    error: 'Put this estimator inside the MetaLabeler, as its model, and not around it',
  });
}

/** A copy in which every `seed` option, however deeply nested, is derived anew. */
export function reseeded<Part extends Component>(component: Part, seed: number): Part {
  const options = mapValues(component.options as AnyOptions, (value, name) =>
    name === 'seed' && typeof value === 'number'
      ? deriveSeed(seed, value)
      : mapTree(value, (node) => (isComponent(node) ? reseeded(node, deriveSeed(seed, name)) : undefined)),
  );
  return new (component.constructor as new (options: AnyOptions) => Part)(options);
}

/** A classifier's probabilities, or a regressor's predictions as the only column. */
export function outputsOf(model: PredictiveModel, X: Frame): readonly Float64Array[] {
  return model.kind === 'classifier' ? model.predictProba(X).columns : [model.predict(X)];
}

/** The weighted average of the members' outputs; a plain one without weights. */
export function averageOutputs(members: readonly PredictiveModel[], X: Frame, weights?: Float64Array): Float64Array[] {
  const sums = Array.from({ length: members[0].fitted.classes.length || 1 }, () => new Float64Array(X.rows));
  let total = 0;
  members.forEach((member, index) => {
    const weight = weights?.[index] ?? 1;
    total += weight;
    outputsOf(member, X).forEach((output, k) => {
      const sum = sums[k];
      for (let row = 0; row < sum.length; row++) sum[row] += weight * output[row];
    });
  });
  return sums.map((sum) => sum.map((value) => value / total));
}

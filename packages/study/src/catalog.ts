import { type AnyComponentClass, Catalog, Pipeline, componentsIn } from '@afml/core';
import { components as cv } from '@afml/cv';
import { components as data } from '@afml/data';
import { components as estimators } from '@afml/estimators';
import { components as features } from '@afml/features';
import { components as labels } from '@afml/labels';
import { components as portfolio } from '@afml/portfolio';

/** Every built-in component class. */
export const components: readonly AnyComponentClass[] = [
  Pipeline,
  ...data,
  ...labels,
  ...features,
  ...estimators,
  ...cv,
  ...portfolio,
];

/** The built-in components, and any others that a study may name. */
export const studyCatalog = (others: Iterable<AnyComponentClass> = []): Catalog =>
  new Catalog([...components, ...others]);

const builtIns = new Set(components.map(({ definition }) => definition));

/** Whether every component in a value is one of afml's own. */
export const isBuiltIn = (value: unknown): boolean =>
  componentsIn(value).every(({ definition }) => builtIns.has(definition));

import {
  type Classifier,
  type ClassifierModel,
  deriveSeed,
  type Frame,
  isComponent,
  mapTree,
  type Signals,
} from '@afml/core';
import { MetaLabeler, type MetaLabelerDetails } from '@afml/estimators';
import { directionSignals } from '@afml/portfolio';
import type { StrategySettings } from '../definition/schema.js';

/** Mixes the study's seed into that of every component inside an estimator. */
function seeded<Value>(value: Value, seed: number): Value {
  return mapTree(value, (node) => {
    if (!isComponent(node)) return undefined;
    const options = seeded({ ...(node.options as { seed?: unknown }) }, seed);
    if (typeof options.seed === 'number') options.seed = deriveSeed(seed, options.seed);
    return new (node.constructor as new (options: unknown) => unknown)(options);
  }) as Value;
}

/** What a strategy learns: a meta-labeler, a fitted primary alone, or nothing for a rule traded alone. */
export function estimatorOf({ primary, model }: StrategySettings, seed: number): Classifier | undefined {
  const fitted = primary.kind === 'classifier' ? primary : undefined;
  return seeded(model ? new MetaLabeler({ primary: fitted ?? 'side', model }) : fitted, seed);
}

/** The side of each event and the probability that it is right. A rule with no model is taken at its word. */
export function callsOf(model: ClassifierModel | undefined, X: Frame): Signals {
  if (!model) return { side: X.column('side'), probability: new Float64Array(X.rows).fill(1) };
  const probabilities = model.predictProba(X);
  if (!('predictSide' in model)) return directionSignals(probabilities);
  return {
    side: (model as ClassifierModel & MetaLabelerDetails).predictSide(X),
    probability: probabilities.column('1'),
  };
}

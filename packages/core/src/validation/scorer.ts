import type { z } from 'zod';
import { componentClass } from '../components/component-class.js';
import type { AnyOptions, Component, ComponentClass, Definition } from '../components/component.js';
import { type Dataset, requireDataset } from '../dataset/dataset.js';
import { AfmlError } from '../errors/error.js';
import type { PredictiveModel } from '../estimators/contracts.js';

/** What a model said beside what was true. A scorer may rely on the part that it `needs`; the other is empty. */
export interface Scored {
  y: Float64Array;
  weight: Float64Array;
  /** The classes of the whole dataset, whether or not these rows hold each. Empty for regression. */
  classes: Float64Array;
  /** One column for each class. */
  probabilities: readonly Float64Array[];
  predictions: Float64Array;
}

export interface ScorerDefinition<Schema extends z.ZodType> extends Definition<Schema> {
  needs: 'probabilities' | 'predictions';
  /** Greater is better. */
  score(scored: Scored, options: z.output<Schema>): number;
}

export interface Scorer<Options = unknown, Input = AnyOptions> extends Component<'scorer', Options, Input> {
  readonly needs: 'probabilities' | 'predictions';
  /** The model's weighted score on these rows. Greater is better, and it is never NaN. */
  score(model: PredictiveModel, data: Dataset): number;
  /** The same, from predictions already made. */
  evaluate(scored: Scored): number;
}

const NONE = new Float64Array(0);

export function defineScorer<Schema extends z.ZodType>(
  definition: ScorerDefinition<Schema>,
): ComponentClass<Scorer<z.output<Schema>, z.input<Schema>>, z.input<Schema>> {
  const { id, needs } = definition;
  return componentClass('scorer', definition, {
    needs,
    evaluate(scored: Scored): number {
      const score = definition.score(scored, this.options);
      if (!Number.isNaN(score)) return score;
      throw new AfmlError('bad-input', `${id} is undefined on these ${scored.y.length} rows`, {
        remedy: 'Use larger folds, or another scorer',
      });
    },
    score(model: PredictiveModel, data: Dataset): number {
      const target = model.scoringTarget(requireDataset(data, id));
      const truth = {
        y: target.y,
        weight: target.sampleWeights(),
        classes: model.kind === 'classifier' ? model.classes : NONE,
      };
      if (needs === 'predictions')
        return this.evaluate({ ...truth, probabilities: [], predictions: model.predict(target.X) });
      if (model.kind !== 'classifier') {
        throw new AfmlError('bad-option', `${id} scores probabilities, and ${model.estimator.id} is a regressor`, {
          remedy: 'Use a regression scorer, such as mean squared error',
        });
      }
      return this.evaluate({ ...truth, probabilities: model.predictProba(target.X).columns, predictions: NONE });
    },
  });
}

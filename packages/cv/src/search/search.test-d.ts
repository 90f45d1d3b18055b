import { Pipeline, type Dataset } from '@afml/core';
import { RandomForestClassifier } from '@afml/estimators';
import { expectTypeOf, it } from 'vitest';
import { gridSearch, type Distribution, type ParamsOf, type SearchSpace } from '../index.js';

declare const data: Dataset;
const pipeline = new Pipeline({ forest: new RandomForestClassifier() });
type Space = SearchSpace<ParamsOf<typeof pipeline>>;

it('types a search space by the steps and options of the estimator', () => {
  expectTypeOf<{ forest: { maxDepth: number[]; nEstimators: Distribution<number> } }>().toExtend<Space>();
  expectTypeOf<{ forest: { maxDepth: string[] } }>().not.toExtend<Space>();
  expectTypeOf<{ forest: { maxDepth: number } }>().not.toExtend<Space>();
  expectTypeOf<{ forest: { depth: number[] } }>().not.toExtend<Space>();
  expectTypeOf<{ trees: { maxDepth: number[] } }>().not.toExtend<Space>();
});

it('keeps the type of the estimator in the result', async () => {
  const { estimator } = await gridSearch(pipeline, data, { paramGrid: { forest: { criterion: ['gini', 'entropy'] } } });
  expectTypeOf(estimator).toEqualTypeOf<typeof pipeline>();
});

it('leaves predicting to the model that fit returns', () => {
  expectTypeOf(pipeline).not.toHaveProperty('predict');
  expectTypeOf(new RandomForestClassifier()).not.toHaveProperty('predictProba');
  expectTypeOf(pipeline.fit(data)).toHaveProperty('predictProba');
});

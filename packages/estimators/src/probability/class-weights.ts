import { AfmlError, balanceClasses, type Dataset, lowerBound, suggestNames } from '@afml/core';
import { sum } from '@afml/core/stats';
import { z } from 'zod';

export const classFactorsSchema = z.record(z.string(), z.number().min(0));

export const classWeightSchema = z
  .union([z.enum(['none', 'balanced']), classFactorsSchema])
  .default('none')
  .describe("A multiplier for each class, or 'balanced' to give every class the same total weight");

export type ClassWeight = z.output<typeof classWeightSchema>;

/** For each row, the position of its label among the dataset's classes. */
export function classPositions({ y, classes }: Dataset): Float64Array {
  const positions = new Float64Array(y.length);
  for (let row = 0; row < y.length; row++) {
    positions[row] = lowerBound(classes, y[row]);
    if (classes[positions[row]] === y[row]) continue;
    throw new AfmlError('bad-input', `Row ${row} is ${y[row]}, which is not one of the classes`, {
      column: 'y',
      remedy: 'List every class, in rising order',
    });
  }
  return positions;
}

/** Each class's share of the total weight. */
export function classShares(positions: Float64Array, weight: Float64Array, classes: number): Float64Array {
  const totals = new Float64Array(classes);
  for (let row = 0; row < positions.length; row++) totals[positions[row]] += weight[row];
  const total = sum(totals);
  return totals.map((value) => value / total);
}

/** The dataset's sample weights times the class weights. Balancing keeps their total. */
export function classWeighted(data: Dataset, classWeight: ClassWeight): Float64Array {
  const weight = data.sampleWeights();
  if (classWeight === 'none') return weight;
  if (classWeight === 'balanced') {
    const balanced = weight.slice();
    balanceClasses(balanced, data.y);
    const scale = balanced.length / sum(balanced);
    return balanced.map((value) => value * scale);
  }
  const names = Array.from(data.classes, String);
  const stray = Object.keys(classWeight).find((name) => !names.includes(name));
  if (stray !== undefined) {
    throw new AfmlError('bad-option', `There is no class "${stray}"`, {
      option: 'classWeight',
      remedy: suggestNames(stray, names),
    });
  }
  const weighted = weight.map((value, row) => value * (classWeight[data.y[row]] ?? 1));
  if (weighted.some((value) => value > 0)) return weighted;
  throw new AfmlError('bad-option', 'The class weights leave every row with a weight of zero', {
    option: 'classWeight',
    remedy: 'Give a positive weight to a class that occurs',
  });
}

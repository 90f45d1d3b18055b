// MDI, MDA and SFI on features whose roles are known (§8.6): three carry the signal, three are noisy copies of the
// first, and four are noise. The copies hide their original from MDA until their cluster is shuffled as one.
import { dataset, Random } from '@afml/core';
import { compareImportances, type Estimate } from '@afml/cv';
import { RandomForestClassifier } from '@afml/estimators';

const ROWS = 2000;
const random = new Random(1);
const draw = (): Float64Array => Float64Array.from({ length: ROWS }, () => random.normal());

const informative = [draw(), draw(), draw()];
const redundant = [1, -1, 2].map((scale) => informative[0].map((value) => scale * (value + 0.2 * random.normal())));
const noise = [draw(), draw(), draw(), draw()];
const X = Object.fromEntries(
  Object.entries({ informative, redundant, noise }).flatMap(([role, columns]) =>
    columns.map((column, i) => [`${role}${i}`, column]),
  ),
);
const y = draw().map((luck, row) => Math.sign(informative.reduce((sum, column) => sum + column[row], luck)));
const t0 = y.map((_, row) => row);
const data = dataset({ X, y, t0, t1: t0 });

// One feature per split, so that a strong feature cannot mask a weak one.
const forest = new RandomForestClassifier({ nEstimators: 60, maxFeatures: 1, minSamplesLeaf: 20 });
export const comparison = await compareImportances(forest, data);

const show = (figure: Estimate | null): string => `${figure?.mean.toFixed(3)} ± ${figure?.standardError?.toFixed(3)}`;
console.table(
  comparison.features.map(({ name, mdi, mda, sfi, substituted }) => ({
    name,
    MDI: show(mdi),
    MDA: show(mda),
    SFI: show(sfi),
    substituted,
  })),
);
console.table(comparison.clusters.map(({ name, mdi, mda }) => ({ cluster: name, MDI: show(mdi), MDA: show(mda) })));

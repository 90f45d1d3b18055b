// Full-depth trees on noise, with full-size bags: the largest forest that these labels can give.
import { dataset, Random } from '@afml/core';
import { RandomForestClassifier } from '@afml/estimators';

const random = new Random(1);
const column = (value) => Float64Array.from({ length: 30_000 }, value);
const start = column(() => random.int(1_300_000)).sort();
const end = start.map((bar) => bar + random.int(200));
const X = Object.fromEntries(Array.from({ length: 12 }, (_, j) => [`x${j}`, column(() => random.normal())]));
const data = dataset({ X, y: column(() => random.int(2)), t0: start, t1: end, start, end, weighting: 'uniqueness' });

const forest = new RandomForestClassifier({ nEstimators: 500, bootstrap: 'sequential', maxSamples: 1 });
const model = await forest.fitAsync(data);
if (model.state.trees.length !== 500) process.exitCode = 1;

// What overlapping labels do to a forest's trees, and how much each remedy of §4.5 and §6.3 gives back.
// The labels are noise, so whatever the trees agree on is memorised, and the best held-out log-loss is ln 2 = 0.693.
// Usage: npx jiti examples/member-correlation.ts
import { type Dataset, dataset, Random } from '@afml/core';
import { averageUniqueness } from '@afml/core/spans';
import { mean, sum } from '@afml/core/stats';
import { logLoss } from '@afml/cv';
import { RandomForestClassifier, sequentialBootstrap } from '@afml/estimators';

const LABELS = 1500;
const HORIZON = 20;
const SAMPLES = 4;

/** Events come in bursts, as they do after news. Each label is the sign of the next 20 returns. */
function overlappingNoise(seed: number): Dataset {
  const random = new Random(seed);
  let bar = 200;
  const start = Array.from({ length: LABELS }, () => (bar += random.float() < 0.1 ? HORIZON + random.int(20) : 1));
  const returns = Float64Array.from({ length: bar + HORIZON + 1 }, () => random.normal());
  const trailing = (window: number): number[] => start.map((at) => sum(returns.subarray(at + 1 - window, at + 1)));
  const end = start.map((at) => at + HORIZON);
  return dataset({
    X: { fast: trailing(25), medium: trailing(50), slow: trailing(100), slowest: trailing(200) },
    y: start.map((at) => Math.sign(sum(returns.subarray(at + 1, at + 1 + HORIZON)))),
    ...{ t0: start, t1: end, start, end },
  });
}

/** The average uniqueness of the labels in one bag, repeats included. */
function bagUniqueness(data: Dataset, bootstrap: string, draws: number): number {
  const random = new Random();
  const uniform = Int32Array.from({ length: draws }, () => random.int(data.rows));
  return mean(
    averageUniqueness(data.take(bootstrap === 'sequential' ? sequentialBootstrap(data, { draws }) : uniform)),
  );
}

const heldOut = overlappingNoise(0);
const samples = Array.from({ length: SAMPLES }, (_, index) => overlappingNoise(1 + index));

const rows = ([1, 'uniqueness'] as const).flatMap((maxSamples) =>
  (['standard', 'sequential'] as const).map((bootstrap) => {
    const models = samples.map((data) => new RandomForestClassifier({ bootstrap, maxSamples }).fit(data));
    const average = (measure: (model: (typeof models)[number], index: number) => number): number =>
      Number(mean(models.map(measure)).toFixed(3));
    return {
      bootstrap,
      bagSize: Math.round(average((model) => model.bagSize)),
      bagUniqueness: average((model, index) => bagUniqueness(samples[index], bootstrap, model.bagSize)),
      trainingCorrelation: average((model, index) => model.memberCorrelation(samples[index].X)),
      heldOutCorrelation: average((model) => model.memberCorrelation(heldOut.X)),
      heldOutLogLoss: average((model) =>
        logLoss({ y: heldOut.y, classes: model.classes, probabilities: model.predictProba(heldOut.X) }),
      ),
    };
  }),
);

console.log('Average correlation between two trees, on synthetic noise with overlapping labels:');
console.table(rows);

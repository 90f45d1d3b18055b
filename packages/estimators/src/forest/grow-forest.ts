import { balanceClasses, type Dataset, defineTask, deriveSeed, Random, type RunOptions, takeRows } from '@afml/core';
import { mean } from '@afml/core/stats';
import { type MemberRange, runMembers } from '../ensemble/run-members.js';
import { classPositions, type ClassWeight, classWeighted } from '../probability/class-weights.js';
import { type BagOptions, type BagPlan, drawBag, planBags } from '../sampling/bags.js';
import { binFeatures } from '../trees/binning.js';
import { type GrowthRules, TreeGrower, type TreeProblem } from '../trees/grower.js';
import { featureCount, type TreeOptions } from '../trees/options.js';
import type { Tree } from '../trees/tree.js';

/** The settings of any forest. A single tree is a forest of one, on every row. */
export interface ForestSettings extends TreeOptions, BagOptions {
  nEstimators: number;
  randomCuts: boolean;
  criterion: 'gini' | 'entropy' | 'squaredError';
  classWeight: ClassWeight | 'balancedSubsample';
}

export interface Forest {
  trees: Tree[];
  /** The number of draws in each tree's bag. */
  bagSize: number;
}

interface ForestJob {
  problem: TreeProblem;
  rules: GrowthRules;
  weight: Float64Array;
  plan: BagPlan;
  balanceBags: boolean;
  /** What was subtracted from a regression's targets, so that sums of them keep their digits. */
  centre: number;
  seed: number;
}

function prepare(data: Dataset, settings: ForestSettings): ForestJob {
  const { criterion, classWeight, maxDepth, minSamplesSplit, minSamplesLeaf, minWeightFractionLeaf } = settings;
  const maxFeatures = featureCount(settings.maxFeatures, data.X.names.length);
  const balanceBags = classWeight === 'balancedSubsample';
  const weight = classWeighted(data, balanceBags ? 'none' : classWeight);
  const regression = criterion === 'squaredError';
  const centre = regression ? mean(data.y.filter((_, row) => weight[row] > 0)) : 0;
  return {
    problem: {
      binned: binFeatures(data.X.columns, weight, settings.maxBins),
      target: regression ? data.y.map((value) => value - centre) : classPositions(data),
      outputs: regression || data.classes.length <= 2 ? 1 : data.classes.length,
    },
    rules: {
      entropy: criterion === 'entropy',
      randomCuts: settings.randomCuts,
      maxFeatures,
      maxDepth: Math.min(maxDepth ?? data.rows, data.rows),
      minSamplesSplit,
      minSamplesLeaf,
      minWeightFractionLeaf,
    },
    weight,
    plan: planBags(data, weight, settings),
    balanceBags,
    centre,
    seed: settings.seed,
  };
}

/** Weights under which the classes have equal totals in this bag. Only the bag's rows are filled in. */
function balancedIn(bag: Int32Array, { weight, problem }: ForestJob): Float64Array {
  const drawn = takeRows(weight, bag);
  balanceClasses(drawn, takeRows(problem.target, bag));
  const balanced = new Float64Array(weight.length);
  bag.forEach((row, draw) => (balanced[row] = drawn[draw]));
  return balanced;
}

/** Each tree's random stream depends only on its number, so any division of the work gives the same forest. */
function growTrees(job: ForestJob, { from, to }: MemberRange): Tree[] {
  const { problem, rules, weight, plan, centre } = job;
  const grower = new TreeGrower(problem, rules);
  const trees: Tree[] = [];
  for (let member = from; member < to; member++) {
    const random = new Random(deriveSeed(job.seed, member));
    const bag = drawBag(plan, random);
    const tree = grower.grow(bag, job.balanceBags ? balancedIn(bag, job) : weight, random);
    if (centre !== 0) tree.value = tree.value.map((value) => value + centre);
    trees.push(tree);
  }
  grower.release();
  return trees;
}

export const growTreesTask = defineTask({ id: 'grow-trees', module: import.meta.url, run: growTrees });

const MS_PER_BINNED_VALUE = 4e-5;
const MS_PER_HISTOGRAM_UPDATE = 2.5e-6;
const MS_PER_TREE = 0.03;

export function estimateForestMs(rows: number, features: number, settings: ForestSettings): number {
  const leaves = Math.min(rows / settings.minSamplesLeaf, 1 / settings.minWeightFractionLeaf);
  const depth = Math.min(settings.maxDepth ?? Infinity, 1.3 * Math.log2(1 + leaves));
  const updates = rows * depth * (2 + featureCount(settings.maxFeatures, Math.max(1, features)));
  return (
    rows * features * MS_PER_BINNED_VALUE + settings.nEstimators * (MS_PER_TREE + updates * MS_PER_HISTOGRAM_UPDATE)
  );
}

export function growForest(data: Dataset, settings: ForestSettings): Forest {
  const job = prepare(data, settings);
  return { trees: growTrees(job, { from: 0, to: settings.nEstimators }), bagSize: job.plan.size };
}

export async function growForestAsync(data: Dataset, settings: ForestSettings, run: RunOptions): Promise<Forest> {
  const job = prepare(data, settings);
  const estimatedMs = estimateForestMs(job.plan.size, data.X.names.length, settings);
  const trees = await runMembers(growTreesTask, { shared: job, members: settings.nEstimators, estimatedMs }, run);
  return { trees, bagSize: job.plan.size };
}

import type { AnyComponentClass, Task } from '@afml/core';
import { allocatorMethods } from './methods.js';
import { sizers } from './sizing/index.js';
import { walkForwardTask } from './walk-forward/compare.js';

export { type ClusterTree, leafOrder as quasiDiagonalOrder } from '@afml/core/cluster';

export { CriticalLineAlgorithm, efficientFrontier } from './cla/cla.js';
export type { FrontierPoint } from './cla/frontier.js';
export {
  type CovarianceMethod,
  covarianceMethods,
  estimateCovariance,
  estimateCovarianceAsync,
  type EstimateOptions,
} from './covariance/estimate.js';
export { denoiseCovariance, detoneCovariance } from './covariance/spectrum.js';
export { recursiveBisection } from './hierarchy/bisection.js';
export { HierarchicalEqualRiskContribution } from './hierarchy/herc.js';
export { HierarchicalRiskParity, type Hierarchy } from './hierarchy/hrp.js';
export { NestedClusteredOptimization } from './hierarchy/nco.js';
export { assetTree, type TreeOptions } from './hierarchy/tree.js';
export { type AllocatorMethod, allocatorMethods } from './methods.js';
export { allocatePanel, type AllocationSummary, type PanelOptions } from './panel/allocate.js';
export { panelReturns, withoutPadding } from './panel/returns.js';
export { EqualRiskContribution } from './risk-based/equal-risk.js';
export { EqualWeight, InverseVariance } from './risk-based/naive.js';
export { type Concentration, concentration } from './risk/concentration.js';
export { portfolioVariance, riskContributions } from './risk/contributions.js';
export { combineSeries, weighMembers, weighSeries } from './series/weigh.js';
export * from './sizing/index.js';
export { type Rebalance, rebalancePeriods } from './walk-forward/calendar.js';
export { compareAllocators, type ComparisonOptions } from './walk-forward/compare.js';
export type { History } from './walk-forward/history.js';
export { type WalkForwardOptions, walkForwardSchema } from './walk-forward/plan.js';
export type { AnnualFigures, WalkForwardSummary } from './walk-forward/summary.js';
export { type Rebalancing, walkForwardAllocation, type WalkForwardResult } from './walk-forward/walk-forward.js';

export const components: readonly AnyComponentClass[] = [...sizers, ...Object.values(allocatorMethods)];
export const tasks: readonly Task[] = [walkForwardTask];

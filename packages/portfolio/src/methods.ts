import { CriticalLineAlgorithm } from './cla/cla.js';
import { HierarchicalEqualRiskContribution } from './hierarchy/herc.js';
import { HierarchicalRiskParity } from './hierarchy/hrp.js';
import { NestedClusteredOptimization } from './hierarchy/nco.js';
import { EqualRiskContribution } from './risk-based/equal-risk.js';
import { EqualWeight, InverseVariance } from './risk-based/naive.js';

/** The built-in allocators by the short names that the command line and comparisons use. */
export const allocatorMethods = {
  hrp: HierarchicalRiskParity,
  herc: HierarchicalEqualRiskContribution,
  nco: NestedClusteredOptimization,
  cla: CriticalLineAlgorithm,
  erc: EqualRiskContribution,
  ivp: InverseVariance,
  equal: EqualWeight,
} as const;

export type AllocatorMethod = keyof typeof allocatorMethods;

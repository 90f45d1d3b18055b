import { BudgetSizer } from './budget.js';
import { ConstantSizer } from './constant.js';
import { MixtureSizer } from './mixture.js';
import { ProbabilitySizer } from './probability.js';
import { RankSizer } from './rank.js';

export { activeBetAverage, activeBetCounts, averageActiveBets } from './active-bets.js';
export type { BetChunk } from './bet-book.js';
export { budgetSizes, type BetCounts } from './budget.js';
export { discretize } from './discretize.js';
export { calibrateWidth, dynamicSize, limitPrice, targetPosition } from './dynamic.js';
export { fitGaussianMixture, type GaussianMixture } from './ef3m.js';
export { sizeFromMixture } from './mixture.js';
export { sizeFromProbability } from './probability.js';
export { directionSignals } from './signals.js';
export { BudgetSizer, ConstantSizer, MixtureSizer, ProbabilitySizer, RankSizer };

export const sizers = [ProbabilitySizer, RankSizer, BudgetSizer, MixtureSizer, ConstantSizer];

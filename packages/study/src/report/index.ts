export { type AllocationReport, renderAllocationReport } from './allocation.js';
export { renderReport } from './study.js';
export { renderTradingRuleReport, type TradingRuleReport } from './trading-rule.js';

export type * from './contracts.js';
export { defineAllocator } from './define.js';
export { checkedCovariance } from './given-moments.js';
export { checkedReturns, priceLevel, sharedRows } from './returns.js';

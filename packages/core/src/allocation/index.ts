export type * from './contracts.js';
export { defineAllocator } from './define.js';
export { checkedReturns, sharedRows } from './returns.js';

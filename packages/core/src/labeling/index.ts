export type * from './contracts.js';
export { defineLabeler } from './define-labeler.js';
export { checkTimeOrder } from './checks.js';

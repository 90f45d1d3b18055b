export type * from './contracts.js';
export { defineLabeler } from './define-labeler.js';

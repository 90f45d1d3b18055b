export { cacheFolder } from './cache.js';
export type { MarketSource } from './files.js';
export * from './read.js';
export * from './write.js';

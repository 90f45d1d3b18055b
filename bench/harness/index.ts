export { assertClose, assertSame } from './agreement.js';
export { growth, limit, peakMemory } from './limits.js';
export { race } from './race.js';
export { time } from './timing.js';

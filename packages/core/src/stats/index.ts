export { binomialCdf, studentTCdf } from './distributions.js';
export { ewmState, ewmUpdate, ewmVariance, type EwmState } from './ewm.js';
export { logGamma } from './gamma.js';
export { correlation, covariance, mean, moments, standardDeviation, sum, variance, type Moments } from './moments.js';
export { normalCdf, normalDensity, normalQuantile } from './normal.js';
export { median, quantile, quantileOfSorted } from './quantile.js';
export { corwinSchultzSpread, rollSpread, rollSpreadFromCovariance, spreadFromVolatility } from './spread.js';
export { tickRule, tickRuleState, type TickRuleState } from './tick-rule.js';

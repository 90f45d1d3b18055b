import { AfmlError, type Numbers } from '@afml/core';
import { dot, multiplyVector, type Vectors } from '@afml/core/linalg';

function checkShapes(weights: Numbers, covariance: Vectors): void {
  if (covariance.length === weights.length && covariance.every((row) => row.length === weights.length)) return;
  throw new AfmlError('bad-input', `Expected an array of ${covariance.length} weights and a square covariance`, {
    remedy: "Pass an allocation's weightVector and covariance",
  });
}

/** wᵀΣw, with rounding below zero clipped. */
export function portfolioVariance(weights: Numbers, covariance: Vectors): number {
  checkShapes(weights, covariance);
  let variance = 0;
  for (let i = 0; i < weights.length; i++) if (weights[i] !== 0) variance += weights[i] * dot(covariance[i], weights);
  return Math.max(variance, 0);
}

/** Each asset's share wᵢ(Σw)ᵢ / wᵀΣw of the variance. They sum to 1; a hedge's is negative. All 0 if there is no risk. */
export function riskContributions(weights: Numbers, covariance: Vectors): Float64Array {
  checkShapes(weights, covariance);
  const marginal = multiplyVector(covariance, weights);
  const variance = dot(marginal, weights);
  return marginal.map((value, i) => (variance <= 0 ? 0 : (weights[i] * value) / variance));
}

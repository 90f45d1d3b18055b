import { optimalClusters } from '@afml/core/cluster';
import { correlation } from '@afml/core/linalg';

/** Clustering takes memory in the square of the count. Trials past this many count as independent. */
const MOST_CLUSTERED = 4000;
/** Rerunning with slightly other costs or rounding must not add a whole trial. */
const NEAR_COPY_ALLOWANCE = 0.05;

function independentWithin(members: Int32Array, correlations: readonly Float64Array[]): number {
  let total = 0;
  for (const a of members) for (const b of members) if (a < b) total += correlations[a][b];
  const others = members.length - 1;
  return others === 0 ? 1 : 1 + others * (1 - Math.max(0, total / ((members.length * others) / 2)));
}

/**
 * How many independent trials these series of returns, all on one grid, amount to. They are clustered, and a cluster of
 * M trials with mean correlation ρ counts as 1 + (1 − ρ)(M − 1), rounded up overall. Counting each cluster as one
 * would let a search of many loosely related trials pass for a single one.
 */
export function effectiveTrials(returns: readonly Float64Array[]): number {
  const varying = returns.filter((series) => series.some((value) => value !== series[0])).slice(0, MOST_CLUSTERED);
  if (varying.length < 2) return returns.length;
  const correlations = correlation(varying);
  const independent = optimalClusters(correlations).members.reduce(
    (total, members) => total + independentWithin(members, correlations),
    0,
  );
  return Math.ceil(independent - NEAR_COPY_ALLOWANCE) + returns.length - varying.length;
}

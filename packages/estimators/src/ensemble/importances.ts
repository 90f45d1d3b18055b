import type { MemberImportances, Numbers, PredictiveModel } from '@afml/core';
import { sum } from '@afml/core/stats';

/** Each member's importances over one list of features, or undefined if any member has none. */
function aligned(
  members: readonly PredictiveModel[],
  known: readonly string[],
): { features: readonly string[]; shares: Float64Array[][] } | undefined {
  const parts = members.flatMap((member) => member.importances() ?? []);
  if (parts.length < members.length) return undefined;
  // Members may see a subset of the ensemble's features, or features that their own transformers made.
  const seen = [...new Set(parts.flatMap((part) => part.features))];
  const features = seen.every((name) => known.includes(name)) ? known : seen;
  const shares = parts.map((part) => {
    const positions = features.map((name) => part.features.indexOf(name));
    return part.members.map((own) => Float64Array.from(positions, (position) => (position < 0 ? 0 : own[position])));
  });
  return { features, shares };
}

/** For members that are separate estimates of the same thing: all of theirs, side by side. */
export function pooledImportances(
  members: readonly PredictiveModel[],
  known: readonly string[],
): MemberImportances | undefined {
  const found = aligned(members, known);
  return found && { features: found.features, members: found.shares.flat() };
}

/** For members that are not: one set, to which each contributes in proportion to its weight. */
export function combinedImportances(
  members: readonly PredictiveModel[],
  weights: Numbers,
  known: readonly string[],
): MemberImportances | undefined {
  const found = aligned(members, known);
  if (!found) return undefined;
  const totals = new Float64Array(found.features.length);
  found.shares.forEach((parts, member) => {
    for (const part of parts)
      part.forEach((share, feature) => (totals[feature] += (weights[member] * share) / parts.length));
  });
  const total = sum(totals) || 1;
  return { features: found.features, members: [totals.map((value) => value / total)] };
}

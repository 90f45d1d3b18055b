import { AfmlError, type FrameLike } from '@afml/core';
import { dot } from '@afml/core/linalg';
import { mean } from '@afml/core/stats';

export interface EnsembleDetails {
  /**
   * The average correlation between two members' predictions on these rows: the ρ̄ of §6.3.1, which sets how much
   * variance averaging can remove. Members whose prediction never varies are left out.
   */
  memberCorrelation(X: FrameLike): number;
}

/** The columns end to end, each centred, scaled together to length 1. Undefined if they are all constant. */
function standardised(columns: readonly Float64Array[]): Float64Array | undefined {
  if (columns.every((column) => column.every((value) => value === column[0]))) return undefined;
  const rows = columns[0].length;
  const joined = new Float64Array(columns.length * rows);
  columns.forEach((column, k) => {
    const centre = mean(column);
    for (let row = 0; row < rows; row++) joined[k * rows + row] = column[row] - centre;
  });
  const length = Math.sqrt(dot(joined, joined));
  return joined.map((value) => value / length);
}

/** For m unit vectors, the squared length of their sum is m plus the sum of all their correlations, so no pair is formed. */
export function averageCorrelation<Member>(
  members: readonly Member[],
  predict: (member: Member) => readonly Float64Array[],
): number {
  let total: Float64Array | undefined;
  let count = 0;
  for (const member of members) {
    const unit = standardised(predict(member));
    if (!unit) continue;
    total = total?.map((value, i) => value + unit[i]) ?? unit;
    count++;
  }
  if (total && count > 1) return Math.min(1, (dot(total, total) - count) / (count * (count - 1)));
  throw new AfmlError('not-enough-data', 'A correlation needs two members whose predictions vary over these rows', {
    remedy: 'Use more members or more rows',
  });
}

import { describe, expect, it } from 'vitest';
import { Random } from '../index.js';
import { correlation } from '../linalg/index.js';
import { optimalClusters } from './index.js';

/** Sample correlations of blocks with the given sizes, correlated `within` inside a block and `between` across. */
function blocks(sizes: number[], within: number, between = 0, rows = 500): Float64Array[] {
  const random = new Random(7);
  const noise = () => Float64Array.from({ length: rows }, () => random.normal());
  const market = noise();
  const columns = sizes.flatMap((size) => {
    const factor = noise();
    return Array.from({ length: size }, () =>
      noise().map(
        (own, t) =>
          Math.sqrt(between) * market[t] + Math.sqrt(within - between) * factor[t] + Math.sqrt(1 - within) * own,
      ),
    );
  });
  return correlation(columns);
}

describe('optimalClusters', () => {
  it.each([
    [0.95, 0],
    [0.8, 0.5],
    [0.35, 0],
  ])('recovers blocks correlated %d within and %d between', (within, between) => {
    const { members } = optimalClusters(blocks([3, 12, 6, 20], within, between));
    expect(members.map((items) => items.length)).toEqual([3, 12, 6, 20]);
  });

  it('makes one cluster of near copies, even when they have structure of their own', () => {
    expect(optimalClusters(blocks([50], 0.95)).count).toBe(1);
    expect(optimalClusters(blocks([10, 10], 0.999, 0.97)).count).toBe(1);
  });

  it('keeps independent items apart', () => {
    expect(optimalClusters(blocks([300], 0)).count).toBe(300);
    expect(optimalClusters(blocks([100], 0, 0, 60)).count).toBeGreaterThan(90);
  });

  it('keeps independent items apart beside tight clusters', () => {
    expect(optimalClusters(blocks([20, 20, ...Array<number>(15).fill(1)], 0.8)).count).toBe(17);
  });

  it('handles one and two items', () => {
    expect(optimalClusters([[1]]).count).toBe(1);
    expect(optimalClusters(blocks([2], 0.99)).count).toBe(1);
    expect(optimalClusters(blocks([2], 0.2)).count).toBe(2);
  });

  it('returns no more than maxClusters', () => {
    expect(optimalClusters(blocks([30], 0), { maxClusters: 4 }).count).toBeLessThanOrEqual(4);
  });
});

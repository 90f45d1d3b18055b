import { describe, expect, it } from 'vitest';
import scipy from './fixtures/scipy-linkage.json' with { type: 'json' };
import {
  correlationDistance,
  cutTree,
  distanceOfDistances,
  leafOrder,
  linkage,
  silhouetteByCount,
  type LinkageMethod,
} from './index.js';

const euclidean = (points: number[][]) =>
  points.map((a) => points.map((b) => Math.sqrt(a.reduce((sum, value, k) => sum + (value - b[k]) ** 2, 0))));

describe.each(scipy.cases)('$method linkage of $name points', ({ name, method, tree: expected, order, cuts }) => {
  const distance = euclidean(scipy.points[name as keyof typeof scipy.points]);
  const tree = linkage(distance, method as LinkageMethod);

  it('has the merges, heights and leaf order of SciPy', () => {
    expect([...tree.left]).toEqual(expected[0]);
    expect([...tree.right]).toEqual(expected[1]);
    tree.height.forEach((height, k) => expect(height).toBeCloseTo(expected[2][k], 9));
    expect([...tree.size]).toEqual(expected[3]);
    expect([...leafOrder(tree)]).toEqual(order);
  });

  if (cuts) {
    it('cuts as SciPy does, with the silhouettes of scikit-learn', () => {
      const scores = silhouetteByCount(distance, tree, { alone: 0, farthest: Infinity });
      for (const { labels, silhouette } of cuts) {
        const count = new Set(labels).size;
        expect([...cutTree(tree, count)]).toEqual(labels);
        expect(scores[count]).toBeCloseTo(silhouette, 10);
      }
    });
  }
});

describe('linkage', () => {
  it('handles a single item', () => {
    const tree = linkage([[0]], 'ward');
    expect([...leafOrder(tree)]).toEqual([0]);
    expect([...cutTree(tree, 1)]).toEqual([0]);
  });

  it('refuses a missing distance and an impossible cut', () => {
    expect(() => linkage(euclidean([[0], [NaN]]))).toThrow(/NaN/);
    expect(() => cutTree(linkage(euclidean([[0], [1]])), 3)).toThrow(/2 items into 3/);
  });
});

describe('distances', () => {
  it('reproduce the three-asset example of §16.4.1', () => {
    const distance = correlationDistance([
      [1, 0.7, 0.2],
      [0.7, 1, -0.2],
      [0.2, -0.2, 1],
    ]);
    const upper = (m: Float64Array[]) => [m[0][1], m[0][2], m[1][2]].map((value) => value.toFixed(6));
    expect(upper(distance)).toEqual(['0.387298', '0.632456', '0.774597']);
    expect(upper(distanceOfDistances(distance))).toEqual(['0.565866', '0.974679', '1.122543']);
  });

  it('clip a correlation that rounding pushed past 1', () => {
    expect(correlationDistance([[1.0000000000000002]])[0][0]).toBe(0);
  });
});

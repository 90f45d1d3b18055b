import { mean, median } from '@afml/core/stats';
import type { Location } from './candidates.js';

/** A peak is a spike when a step to its neighbours loses more than this share of its lead. */
const SPIKE_SHARPNESS = 0.75;

export interface ScoredLocation extends Location {
  readonly index: number;
  readonly score: number;
}

/** How the best candidate stands against those next to it in the search space. */
export interface Peak {
  /** Indices into the search's candidates. */
  readonly candidate: number;
  readonly neighbours: number[];
  /** The best score less its neighbours' mean. */
  readonly drop: number;
  /** `drop` over the best's lead on the median candidate: 0 on a plateau, 1 when its neighbours are merely typical. */
  readonly sharpness: number;
  readonly isSpike: boolean;
}

/** The nearest candidate on each side along each ordered parameter. On a grid these are the adjacent cells. */
function neighboursOf(centre: Location, all: readonly ScoredLocation[]): ScoredLocation[] {
  const nearest = new Map<number, { readonly point: ScoredLocation; readonly distance: number }>();
  for (const point of all) {
    if (point.category !== centre.category) continue;
    let distance = 0;
    let longest = 0;
    let direction = 0;
    for (let axis = 0; axis < centre.coordinates.length; axis++) {
      const step = point.coordinates[axis] - centre.coordinates[axis];
      distance += step * step;
      if (Math.abs(step) <= longest) continue;
      longest = Math.abs(step);
      direction = Math.sign(step) * (axis + 1);
    }
    if (distance > 0 && distance < (nearest.get(direction)?.distance ?? Infinity)) {
      nearest.set(direction, { point, distance });
    }
  }
  return Array.from(nearest.values(), ({ point }) => point);
}

/** Undefined when the best candidate has no neighbour, or nothing but neighbours to compare them with. */
export function measurePeak(all: readonly ScoredLocation[]): Peak | undefined {
  const [best] = ranked(all, 'best');
  const others = all.filter((point) => point !== best);
  const neighbours = neighboursOf(best, others);
  if (neighbours.length === 0 || neighbours.length === others.length) return undefined;
  const drop = best.score - mean(neighbours.map(({ score }) => score));
  const lead = best.score - median(others.map(({ score }) => score));
  const sharpness = drop > 0 && lead > 0 ? drop / lead : 0;
  return {
    candidate: best.index,
    neighbours: neighbours.map((point) => point.index),
    drop,
    sharpness,
    isSpike: sharpness > SPIKE_SHARPNESS,
  };
}

/** Best first. `'stable'` judges a candidate by the worst score among itself and its neighbours. */
export function ranked(all: readonly ScoredLocation[], selection: 'best' | 'stable'): ScoredLocation[] {
  const merit = (point: ScoredLocation): number =>
    selection === 'best' ? point.score : Math.min(point.score, ...neighboursOf(point, all).map(({ score }) => score));
  return all
    .map((point) => ({ point, merit: merit(point) }))
    .sort((a, b) => b.merit - a.merit || b.point.score - a.point.score || a.point.index - b.point.index)
    .map(({ point }) => point);
}

import { AfmlError, type Numbers } from '@afml/core';

/** Two normal components; the first has the lower mean and the weight `p1`. */
export interface GaussianMixture {
  readonly mean1: number;
  readonly mean2: number;
  readonly deviation1: number;
  readonly deviation2: number;
  readonly p1: number;
}

/** The third to fifth moments of a variable scaled to mean 0 and variance 1. */
interface Shape {
  readonly third: number;
  readonly fourth: number;
  readonly fifth: number;
}

interface Candidate {
  readonly mixture: GaussianMixture;
  readonly error: number;
}

/** The search for the upper mean, in deviations above the overall mean, and for the weight, in log-odds. */
const MEAN_GRID = { from: 1e-3, to: 30, steps: 120 };
const WEIGHT_GRID = Float64Array.from({ length: 121 }, (_, i) => 1 / (1 + Math.exp((60 - i) / 7.5)));

/** E[X] to E[X⁵] of a mixture. */
export function mixtureMoments({ mean1, mean2, deviation1, deviation2, p1 }: GaussianMixture): number[] {
  return [1, 2, 3, 4, 5].map(
    (k) => p1 * normalMoment(k, mean1, deviation1 ** 2) + (1 - p1) * normalMoment(k, mean2, deviation2 ** 2),
  );
}

function normalMoment(order: number, mean: number, variance: number): number {
  let before = 1;
  let moment = mean;
  for (let k = 1; k < order; k++) {
    const next = mean * moment + k * variance * before;
    before = moment;
    moment = next;
  }
  return moment;
}

/**
 * Fits two Gaussians to the raw moments E[X] to E[X⁵] by EF3M (López de Prado and Foreman, 2014). For any upper mean
 * and weight, the first three moments fix the rest exactly; the fourth then fixes the weight, and the fifth picks among
 * the means. The paper finds the weight by iterating from random starts. This brackets the same fixed points, so it
 * needs no seed. Where no mixture fits better than one Gaussian, both components are that Gaussian.
 */
export function fitGaussianMixture(rawMoments: Numbers): GaussianMixture {
  const [mean, m2, m3, m4, m5] = Array.from(rawMoments);
  const variance = m2 - mean ** 2;
  if (rawMoments.length !== 5 || !Number.isFinite(m2 + m3 + m4 + m5) || !(variance > 0)) {
    throw new AfmlError('bad-input', 'EF3M needs five finite raw moments with a positive variance', {
      remedy: 'Give the means of x, x², x³, x⁴ and x⁵ of a series that varies',
    });
  }
  const scale = Math.sqrt(variance);
  const standard = fitShape({
    third: (m3 - 3 * mean * m2 + 2 * mean ** 3) / scale ** 3,
    fourth: (m4 - 4 * mean * m3 + 6 * mean ** 2 * m2 - 3 * mean ** 4) / scale ** 4,
    fifth: (m5 - 5 * mean * m4 + 10 * mean ** 2 * m3 - 10 * mean ** 3 * m2 + 4 * mean ** 5) / scale ** 5,
  });
  return {
    mean1: mean + scale * standard.mean1,
    mean2: mean + scale * standard.mean2,
    deviation1: scale * standard.deviation1,
    deviation2: scale * standard.deviation2,
    p1: standard.p1,
  };
}

function fitShape(shape: Shape): GaussianMixture {
  let best: Candidate = {
    mixture: { mean1: 0, mean2: 0, deviation1: 1, deviation2: 1, p1: 0.5 },
    error: Math.abs(shape.third) + Math.abs(shape.fourth - 3) + Math.abs(shape.fifth),
  };
  const errorAt = (logMean: number): number => {
    let least = Infinity;
    for (const candidate of fitsWithUpperMean(shape, Math.exp(logMean))) {
      least = Math.min(least, candidate.error);
      if (candidate.error < best.error) best = candidate;
    }
    return least;
  };

  const first = Math.log(MEAN_GRID.from);
  const spacing = Math.log(MEAN_GRID.to / MEAN_GRID.from) / MEAN_GRID.steps;
  const errors = Array.from({ length: MEAN_GRID.steps + 1 }, (_, i) => errorAt(first + i * spacing));
  errors.forEach((error, i) => {
    if (error === Infinity || errors[i - 1] < error || errors[i + 1] <= error) return;
    // Close in on each local minimum by halving.
    let centre = first + i * spacing;
    let least = error;
    for (let reach = spacing / 2; reach > 1e-10; reach /= 2) {
      for (const probe of [centre - reach, centre + reach]) {
        const probed = errorAt(probe);
        if (probed < least) [centre, least] = [probe, probed];
      }
    }
  });
  return best.mixture;
}

/** Every mixture with this upper mean that matches four moments, with its error in the fifth. */
function fitsWithUpperMean(shape: Shape, mean2: number): Candidate[] {
  let mean1 = 0;
  let variance1 = 0;
  let variance2 = 0;
  const fourthError = (p1: number): number => {
    const p2 = 1 - p1;
    mean1 = (-p2 * mean2) / p1;
    const within = 1 - p1 * mean1 * mean1 - p2 * mean2 * mean2;
    const tilt = (shape.third - p1 * mean1 * mean1 * mean1 - p2 * mean2 * mean2 * mean2) / 3;
    variance2 = (tilt - mean1 * within) / (p2 * (mean2 - mean1));
    variance1 = (within - p2 * variance2) / p1;
    return p1 * normalMoment(4, mean1, variance1) + p2 * normalMoment(4, mean2, variance2) - shape.fourth;
  };

  const candidates: Candidate[] = [];
  let wasBelow = fourthError(WEIGHT_GRID[0]) < 0;
  for (let i = 1; i < WEIGHT_GRID.length; i++) {
    if (fourthError(WEIGHT_GRID[i]) < 0 === wasBelow) continue;
    let low = WEIGHT_GRID[i - 1];
    let high = WEIGHT_GRID[i];
    let p1 = low;
    while (high - low > 1e-14) {
      p1 = (low + high) / 2;
      if (fourthError(p1) < 0 === wasBelow) low = p1;
      else high = p1;
    }
    wasBelow = !wasBelow;
    if (!(variance1 > 0 && variance2 > 0)) continue;
    const fifth = p1 * normalMoment(5, mean1, variance1) + (1 - p1) * normalMoment(5, mean2, variance2);
    const mixture = { mean1, mean2, deviation1: Math.sqrt(variance1), deviation2: Math.sqrt(variance2), p1 };
    candidates.push({ mixture, error: Math.abs(fifth - shape.fifth) });
  }
  return candidates;
}

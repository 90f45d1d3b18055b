import { normalCdf } from '@afml/core/stats';

/** The deterministic terms of a Dickey–Fuller regression: none, a constant, also a trend, also a squared trend. */
export const REGRESSIONS = ['n', 'c', 'ct', 'ctt'] as const;
export type Regression = (typeof REGRESSIONS)[number];

export const deterministicTerms = (regression: Regression): number => REGRESSIONS.indexOf(regression);

export interface AdfCriticalValues {
  '1%': number;
  '5%': number;
  '10%': number;
}

interface Surface {
  /** The range over which the p-value polynomials are monotone, and the point where one hands over to the other. */
  range: [lowest: number, handover: number, highest: number];
  smallP: number[];
  largeP: number[];
  critical: [number[], number[], number[]];
}

// The coefficients for one variable from MacKinnon (1994) and MacKinnon (2010), as statsmodels uses them.
const SURFACES: Record<Regression, Surface> = {
  n: {
    range: [-19.04, -1.04, Infinity],
    smallP: [0.6344, 1.2378, 0.032496],
    largeP: [0.4797, 0.93557, -0.06999, 0.033066],
    critical: [
      [-2.56574, -2.2358, -3.627],
      [-1.941, -0.2686, -3.365, 31.223],
      [-1.61682, 0.2656, -2.714, 25.364],
    ],
  },
  c: {
    range: [-18.83, -1.61, 2.74],
    smallP: [2.1659, 1.4412, 0.038269],
    largeP: [1.7339, 0.93202, -0.12745, -0.010368],
    critical: [
      [-3.43035, -6.5393, -16.786, -79.433],
      [-2.86154, -2.8903, -4.234, -40.04],
      [-2.56677, -1.5384, -2.809],
    ],
  },
  ct: {
    range: [-16.18, -2.89, 0.7],
    smallP: [3.2512, 1.6047, 0.049588],
    largeP: [2.5261, 0.61654, -0.37956, -0.060285],
    critical: [
      [-3.95877, -9.0531, -28.428, -134.155],
      [-3.41049, -4.3904, -9.036, -45.374],
      [-3.12705, -2.5856, -3.925, -22.38],
    ],
  },
  ctt: {
    range: [-17.17, -3.21, 0.54],
    smallP: [4.0003, 1.658, 0.048288],
    largeP: [3.0778, 0.49529, -0.41477, -0.059359],
    critical: [
      [-4.37113, -11.5882, -35.819, -334.047],
      [-3.83239, -5.9057, -12.49, -118.284],
      [-3.55326, -3.6596, -5.293, -63.559],
    ],
  },
};

const polynomial = (coefficients: number[], x: number): number =>
  coefficients.reduceRight((total, coefficient) => total * x + coefficient, 0);

export function mackinnonPValue(statistic: number, regression: Regression): number {
  const { range, smallP, largeP } = SURFACES[regression];
  const [lowest, handover, highest] = range;
  if (statistic < lowest) return 0;
  if (statistic > highest) return 1;
  return normalCdf(polynomial(statistic <= handover ? smallP : largeP, statistic));
}

export function mackinnonCriticalValues(rows: number, regression: Regression): AdfCriticalValues {
  const [one, five, ten] = SURFACES[regression].critical.map((surface) => polynomial(surface, 1 / rows));
  return { '1%': one, '5%': five, '10%': ten };
}

import { expect, it } from 'vitest';
import * as cv from '../index.js';

const y = [0, 1];
const complete = { y, predictions: y, probabilities: [[1, 0], y], classes: y };

it.each([cv.logLoss, cv.brierScore, cv.rocAuc, cv.accuracy, cv.f1Score, cv.r2Score, cv.calibrationCurve])(
  "$name refuses scikit-learn's arguments, and says what it takes",
  (metric: (...given: unknown[]) => unknown) => {
    expect(() => metric(complete)).not.toThrow();
    for (const given of [undefined, y, { y }, { y, classes: y }])
      expect(() => metric(given)).toThrow('Pass one object');
    expect(() => metric({ ...complete, sampleWeight: [1, 9] })).toThrow('Call them weight');
  },
);

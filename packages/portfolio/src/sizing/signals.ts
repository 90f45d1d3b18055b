import { AfmlError, type Frame, type Signals } from '@afml/core';

/** Throws unless `probability` lies in [0, 1]. */
export function checkProbability(probability: number, position?: number): void {
  if (probability >= 0 && probability <= 1) return;
  const name = position === undefined ? 'The probability' : `probability[${position}]`;
  throw new AfmlError('bad-input', `${name} is ${probability}`, {
    remedy: 'Give probabilities from 0 to 1',
    value: probability,
  });
}

function checkClassCount(classCount: number): void {
  if (Number.isInteger(classCount) && classCount >= 2) return;
  throw new AfmlError('bad-input', `classCount is ${classCount}`, { remedy: 'Give a whole number, 2 or more' });
}

/**
 * Signs `magnitude(i)` by each call's side. A call with no side, or one that is less likely to be right than a guess
 * among the classes, is no bet: a doubtful meta-model must never reverse its primary.
 */
export function sizeCalls(signals: Signals, magnitude: (i: number) => number): Float64Array {
  const { side, probability, classCount = 2 } = signals;
  checkClassCount(classCount);
  const sizes = new Float64Array(side.length);
  for (let i = 0; i < sizes.length; i++) {
    if (side[i] === 0) continue;
    if (Math.abs(side[i]) !== 1) {
      throw new AfmlError('bad-input', `side[${i}] is ${side[i]}`, { remedy: 'Give 1, −1, or 0 for no call' });
    }
    checkProbability(probability[i], i);
    const size = probability[i] < 1 / classCount ? 0 : magnitude(i);
    if (size > 0) sizes[i] = side[i] * size;
  }
  return sizes;
}

/**
 * Calls from a model that predicts direction: `probabilities` is its `predictProba`, with columns named after classes
 * such as −1, 0 and 1. The likeliest class gives the side, and a tie between sides is no call. A meta-model needs no
 * such step: give a sizer the primary's side and the probability of class 1.
 */
export function directionSignals(probabilities: Frame): Signals {
  const sides = probabilities.names.map((name) => Math.sign(Number(name)));
  if (sides.some(Number.isNaN) || !sides.includes(-1) || !sides.includes(1)) {
    throw new AfmlError('bad-input', `The classes ${probabilities.names.join(', ')} do not name both directions`, {
      remedy: 'Use negative and positive classes. For a meta-model, pass { side, probability } to the sizer instead',
    });
  }
  const side = new Float64Array(probabilities.rows);
  const probability = new Float64Array(probabilities.rows);
  probabilities.columns.forEach((column, k) => {
    for (let i = 0; i < column.length; i++) {
      checkProbability(column[i], i);
      if (column[i] < probability[i]) continue;
      side[i] = column[i] > probability[i] || side[i] === sides[k] ? sides[k] : 0;
      probability[i] = column[i];
    }
  });
  return { side, probability, classCount: sides.length };
}

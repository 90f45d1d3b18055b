import { mean } from '@afml/core/stats';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectClose, last, normals } from '../fixtures/market.js';
import {
  auditLookAhead,
  binaryEncoding,
  entropyImpliedVolatility,
  featureEntropy,
  gaussianEntropy,
  kontoyiannisEntropy,
  lempelZivEntropy,
  lempelZivPhrases,
  plugInEntropy,
  quantileEncoding,
  rollingEntropy,
  rollingGaussianEntropy,
  rollingImpliedVolatility,
  sigmaEncoding,
} from '../index.js';

function kontoyiannisByText(text: string, lookback?: number): number {
  const terms = [];
  for (let i = lookback ?? 1; i <= (lookback ? text.length - lookback : text.length >> 1); i++) {
    const reach = lookback ?? i;
    let length = 1;
    while (length <= reach && text.indexOf(text.slice(i, i + length), i - reach) < i) length++;
    terms.push(Math.log2(reach + 1) / length);
  }
  return mean(terms);
}

function pooledByText(text: string): number {
  const lengths = [];
  for (let i = 1; i < text.length; i++) {
    const earlier = text.slice(Math.max(0, i - (text.length >> 1)), i);
    let length = 1;
    while (i + length <= text.length && earlier.includes(text.slice(i, i + length))) length++;
    lengths.push(length);
  }
  return Math.log2(text.length) / mean(lengths);
}

function plugInByText(text: string, wordLength: number): number {
  const words = Array.from({ length: text.length - wordLength + 1 }, (_, i) => text.slice(i, i + wordLength));
  return (
    -mean(words.map((word) => Math.log2(words.filter((other) => other === word).length / words.length))) / wordLength
  );
}

function lempelZivByText(text: string): number {
  const phrases = new Set<string>();
  for (let from = 0, to = 1; to <= text.length; to++) {
    if (phrases.has(text.slice(from, to))) continue;
    phrases.add(text.slice(from, to));
    from = to;
  }
  return (phrases.size * Math.log2(phrases.size)) / text.length;
}

describe('estimators', () => {
  test('the plug-in estimate counts the last word, and does not confuse 1,0 with 10', () => {
    expect(plugInEntropy([0, 0, 0, 1])).toBeCloseTo(0.811278, 6);
    expect(plugInEntropy([1, 11, 1], { wordLength: 2 })).toBeCloseTo(0.5, 12);
    expect(plugInEntropy([10, 1, 0, 10])).toBeCloseTo(1.5, 12);
  });

  test('Kontoyiannis reproduces the published messages', () => {
    const estimates = ['11100001', '01100001', '10000111', '10000110'].map((message) => kontoyiannisEntropy(message));
    expectClose(estimates, [0.968241, 0.843241, 0.838988, 0.838988], 1e-6);
  });

  test('Lempel–Ziv parses 1,0,11,01,010,00,10 into seven phrases', () => {
    expect(lempelZivPhrases('1011010100010')).toBe(7);
    expect(lempelZivEntropy('1011010100010')).toBeCloseTo((7 * Math.log2(7)) / 13, 12);
  });

  test('every rolling estimate matches a search of the text', () => {
    const messages = fc.array(fc.constantFrom(0, 0, 1, 2), { minLength: 16, maxLength: 40 });
    const property = fc.property(messages, fc.integer({ min: 6, max: 16 }), (symbols, window) => {
      const byText = (estimate: (text: string) => number) =>
        symbols.map((_, end) => (end < window - 1 ? NaN : estimate(symbols.slice(end + 1 - window, end + 1).join(''))));
      const check = (options: object, estimate: (text: string) => number) =>
        expectClose(rollingEntropy(symbols, { window, ...options }), byText(estimate), 1e-12, 1);
      check({ estimator: 'kontoyiannis' }, kontoyiannisByText);
      check({ estimator: 'kontoyiannis', lookback: 3 }, (text) => kontoyiannisByText(text, 3));
      check({ estimator: 'kontoyiannis', pooled: true }, pooledByText);
      check({ wordLength: 3 }, (text) => plugInByText(text, 3));
      check({ estimator: 'lempelZiv' }, lempelZivByText);
    });
    fc.assert(property, { seed: 1 });
  });

  test('the rolling estimate passes the audit as a plain function', () => {
    expect(auditLookAhead((symbols) => rollingEntropy(symbols), binaryEncoding(normals(300, 1))).passed).toBe(true);
  });

  test('a flat window has no plug-in entropy, and raw returns are refused', () => {
    expect(last(rollingEntropy([0, 1, 2, 0, 1, 1, 1, 1, 1], { window: 5 }))).toBe(0);
    expect(() => plugInEntropy([0.01, -0.02])).toThrow('Encode the series');
  });
});

describe('encodings', () => {
  test('binary keeps a row for every value', () => {
    expect([...binaryEncoding([NaN, 0.2, 0, -1])]).toEqual([NaN, 1, 0, 0]);
  });

  test('quantile bins come from earlier values, and are equally likely', () => {
    expect([...quantileEncoding([1, 2, 3, 9, 0, 3.5, 3.5], { bins: 4, history: 3 })]).toEqual([
      NaN,
      NaN,
      NaN,
      3,
      0,
      2,
      2,
    ]);
    expect(plugInEntropy(quantileEncoding(normals(20_000, 1), { bins: 8 }))).toBeCloseTo(3, 2);
  });

  test('sigma bins count deviations of earlier values', () => {
    expect([...sigmaEncoding([1, 3, 4.5, 0, 0, 0, 5], { history: 2 })]).toEqual([NaN, NaN, 2, -5, -1, 0, 1]);
  });
});

describe('Gaussian entropy', () => {
  test('is 1.42 nats for the standard normal, and inverts to the deviation', () => {
    expect(gaussianEntropy(1) * Math.LN2).toBeCloseTo(1.418939, 6);
    expect(entropyImpliedVolatility(gaussianEntropy(0.02))).toBeCloseTo(0.02, 15);
    expect(last(rollingGaussianEntropy([9, 1, 2, 3], { window: 3 })) * Math.LN2).toBeCloseTo(1.418939, 6);
  });

  test('implied volatility is near the deviation of normal returns, and under that of fat-tailed ones', () => {
    const returns = normals(3000, 2, 0.01);
    expectClose([last(rollingImpliedVolatility(returns, { window: 3000 }))], [0.01], 0.04);
    // A tenth of the returns are five times as large, which makes the deviation 0.0184.
    expect(
      last(
        rollingImpliedVolatility(
          returns.map((value, t) => (t % 10 ? value : 5 * value)),
          { window: 3000 },
        ),
      ),
    ).toBeLessThan(0.016);
  });
});

test('a feature matrix has a bit for each independent feature and none for a copy', () => {
  const [a, b] = [normals(2100, 3), normals(2100, 4)];
  expectClose(
    [
      { a, b },
      { a, b: a },
    ].map((X) => last(featureEntropy(X, { window: 2000 }))),
    [2, 1],
    0.01,
  );
});

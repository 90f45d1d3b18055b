import { AfmlError, parseOptions, type Numbers } from '@afml/core';
import { z } from 'zod';
import { completeRows, requireRows } from '../formula/checks.js';
import type { Parsed } from '../formula/formula.js';
import { bars } from '../formula/options.js';
import { expandingMatchWindows, pooledMatchWindows, slidingMatchWindows } from './kontoyiannis.js';
import { lempelZivWindows, phrasesIn } from './lempel-ziv.js';
import { denseCodes, plugInWindows } from './plug-in.js';

/** Matching costs the symbols times the look-back. This many comparisons take about a minute. */
const MAX_COMPARISONS = 2e10;

export const estimatorOptions = {
  estimator: z.enum(['plugIn', 'lempelZiv', 'kontoyiannis']).default('plugIn').describe('How entropy is estimated.'),
  wordLength: z.int().min(1).max(64).optional().describe('For plugIn: symbols in a word. By default 1.'),
  lookback: bars(1)
    .optional()
    .describe('For kontoyiannis: how far back a match may start. By default anywhere in the window.'),
  pooled: z.boolean().optional().describe('For kontoyiannis: divide by the mean match length of the whole window.'),
};

export type Estimation = Parsed<typeof estimatorOptions>;

const shortestMessage = ({ wordLength = 1, lookback = 1, estimator }: Estimation): number =>
  estimator === 'kontoyiannis' ? 2 * lookback : wordLength;

const POOLED_LOOKBACK = 'the pooled form always looks back half the message, so drop lookback';

export function estimatorConflict(options: Estimation & { window: number }): string | undefined {
  if (options.wordLength !== undefined && options.estimator !== 'plugIn')
    return 'wordLength belongs to the plugIn estimator';
  const { lookback, pooled } = options;
  if ((lookback ?? pooled) !== undefined && options.estimator !== 'kontoyiannis')
    return 'lookback and pooled belong to the kontoyiannis estimator';
  if (pooled && lookback) return POOLED_LOOKBACK;
  const shortest = shortestMessage(options);
  return options.window < shortest ? `this estimator needs a window of at least ${shortest}` : undefined;
}

export function requireSymbols(owner: string, message: Float64Array): void {
  const stray = message.find((symbol) => !Number.isInteger(symbol));
  if (stray === undefined) return;
  throw new AfmlError('bad-input', `${owner} reads whole-number symbols, but got ${stray}.`, {
    remedy: 'Encode the series first, with binaryEncoding, quantileEncoding or sigmaEncoding.',
    value: stray,
  });
}

/** The entropy, in bits a symbol, of each full window of a message that has at least one. */
export function windowEntropies(
  message: Float64Array,
  window: number,
  { estimator, wordLength = 1, lookback, pooled }: Estimation,
): Float64Array {
  if (estimator === 'plugIn') return plugInWindows(message, window, wordLength);
  if (estimator === 'lempelZiv') return lempelZivWindows(message, window);
  const reach = lookback ?? window >> 1;
  if (message.length * reach > MAX_COMPARISONS) {
    throw new AfmlError(
      'limit',
      `Matching ${message.length} symbols up to ${reach} back takes over ${MAX_COMPARISONS.toPrecision(1)} comparisons.`,
      {
        remedy: 'Set or shorten lookback.',
      },
    );
  }
  const { codes } = denseCodes(message);
  if (pooled) return pooledMatchWindows(codes, window);
  return lookback ? slidingMatchWindows(codes, window, lookback) : expandingMatchWindows(codes, window);
}

/** A string is read character by character. */
type Message = Numbers | string;

function symbolsOf(owner: string, message: Message, shortest: number): Float64Array {
  const given = typeof message === 'string' ? Array.from(message, (letter) => letter.codePointAt(0) ?? 0) : message;
  const [symbols] = completeRows(owner, { message: given });
  requireSymbols(owner, symbols);
  requireRows(owner, shortest, symbols.length);
  return symbols;
}

function entropyOf(owner: string, message: Message, estimation: Estimation): number {
  const symbols = symbolsOf(owner, message, shortestMessage(estimation));
  return windowEntropies(symbols, symbols.length, estimation)[0];
}

const plugInSchema = z.strictObject({ wordLength: estimatorOptions.wordLength });
const kontoyiannisSchema = z
  .strictObject({ lookback: estimatorOptions.lookback, pooled: estimatorOptions.pooled })
  .refine(({ lookback, pooled }) => !(lookback && pooled), { error: POOLED_LOOKBACK });

/**
 * The plug-in entropy rate in bits a symbol (§18.3), from the frequencies of overlapping words.
 * It counts the last word, which Snippet 18.1 leaves out.
 *
 * @example plugInEntropy([0, 0, 0, 1]) // 0.811278
 */
export function plugInEntropy(message: Message, options: z.input<typeof plugInSchema> = {}): number {
  return entropyOf('plugInEntropy', message, {
    estimator: 'plugIn',
    ...parseOptions(plugInSchema, options, 'plugInEntropy'),
  });
}

/** The size of the Lempel–Ziv dictionary (§18.4): each phrase is the shortest that has not been seen yet. */
export function lempelZivPhrases(message: Message): number {
  return phrasesIn(symbolsOf('lempelZivPhrases', message, 1));
}

/** c·log₂(c)/n for n symbols in c {@link lempelZivPhrases}. It nears the entropy rate slowly, so compare equal lengths. */
export function lempelZivEntropy(message: Message): number {
  return entropyOf('lempelZivEntropy', message, { estimator: 'lempelZiv' });
}

/**
 * Kontoyiannis' entropy rate in bits a symbol (§18.4): the mean of log₂(i + 1)/L over the first half of the message,
 * where L is one more than the longest match, of at most i symbols, with text that starts before i.
 * With `lookback`, that many symbols take the place of i, and the mean runs over every position that has room.
 * `pooled` is log₂(n) over the mean L of all positions, without overlap, and so gives the second half a full say.
 */
export function kontoyiannisEntropy(message: Message, options: z.input<typeof kontoyiannisSchema> = {}): number {
  const settings = parseOptions(kontoyiannisSchema, options, 'kontoyiannisEntropy');
  return entropyOf('kontoyiannisEntropy', message, { estimator: 'kontoyiannis', ...settings });
}

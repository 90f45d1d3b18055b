import { AfmlError, type Numbers, parseOptions, Random, seedSchema } from '@afml/core';
import { checkSpans, type Spans } from '@afml/core/spans';
import { z } from 'zod';
import { SequentialSampler } from './sequential-sampler.js';

const MAX_DRAWS = 100_000_000;

const schema = z.strictObject({
  draws: z.int().min(0).max(MAX_DRAWS).optional().describe('How many labels to draw; by default, as many as there are'),
  seed: seedSchema,
});

export type SequentialBootstrapOptions = z.input<typeof schema>;

function samplerFor(spans: Spans): SequentialSampler {
  checkSpans(spans);
  if (spans.start.length > 0) return new SequentialSampler(spans);
  throw new AfmlError('not-enough-data', 'There are no labels to draw from', { remedy: 'Give at least one span' });
}

/**
 * Draws label positions with replacement, favouring labels that overlap little with those already drawn (§4.5.1):
 * each draw picks a label in proportion to its average uniqueness against the earlier draws. The distribution is
 * exactly that of Snippet 4.5, but no bars-by-labels matrix is built.
 *
 * @example sequentialBootstrap({ start: [0, 2, 4], end: [2, 3, 5] }, { draws: 3, seed: 1 })
 */
export function sequentialBootstrap(spans: Spans, options: SequentialBootstrapOptions = {}): Int32Array {
  const { draws, seed } = parseOptions(schema, options, 'sequentialBootstrap');
  return samplerFor(spans).draw(draws ?? spans.start.length, new Random(seed));
}

/** The chance that the sequential bootstrap draws each label next, after the labels in `drawn` (§4.5.3). */
export function nextDrawProbabilities(spans: Spans, drawn: Numbers = []): Float64Array {
  const sampler = samplerFor(spans);
  const labels = spans.start.length;
  const stray = Array.from(drawn).find((label) => !(Number.isInteger(label) && label >= 0 && label < labels));
  if (stray === undefined) return sampler.probabilities(drawn);
  throw new AfmlError('bad-input', `There is no label ${stray}`, { remedy: `Use positions from 0 to ${labels - 1}` });
}

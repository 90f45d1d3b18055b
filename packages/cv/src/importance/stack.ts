import { AfmlError, concatRows, dataset, Frame, parseOptions, requireDataset, type Dataset } from '@afml/core';
import { timeOrder } from '@afml/core/spans';
import { ewmState, ewmUpdate, ewmVariance } from '@afml/core/stats';
import { z } from 'zod';

const schema = z.strictObject({
  standardize: z.union([z.boolean(), z.array(z.string())]).default(true),
  span: z.number().min(2).optional(),
});

export interface StackOptions {
  /** Which features to standardise within each instrument: all but the calls in `side` (default), none, or those named. */
  standardize?: boolean | readonly string[];
  /** The span, in rows, of the trailing mean and deviation. Default: 250. */
  span?: number;
}

const DEFAULT_SPAN = 250;
const REQUIRED = ['y', 't0', 't1', 'weight'] as const;
const OPTIONAL = ['side', 'return', 'longReturn', 'shortReturn'] as const;

/** Each value against its instrument's trailing mean and deviation. It is 0 until the values have varied. */
function trailingScores(values: Float64Array, { t0, instrument, instruments }: Dataset, span: number): Float64Array {
  const states = instruments.map(() => ewmState({ span }));
  const scores = values.slice();
  for (const row of timeOrder(t0)) {
    if (Number.isNaN(values[row])) continue;
    const state = states[instrument[row]];
    const centre = ewmUpdate(state, values[row]);
    const variance = ewmVariance(state);
    scores[row] = variance > 0 ? (values[row] - centre) / Math.sqrt(variance) : 0;
  }
  return scores;
}

function checkAlike(entries: readonly [string, Dataset][]): void {
  const traits: Record<string, (data: Dataset) => unknown> = {
    features: ({ X }) => X.names.toSorted(),
    'weighting recipes': ({ weighting }) => weighting ?? 'none',
    columns: (data) => OPTIONAL.filter((name) => data[name]),
  };
  const [[firstName, first]] = entries;
  for (const [name, data] of entries) {
    for (const [trait, describe] of Object.entries(traits)) {
      const [expected, found] = [first, data].map((each) => JSON.stringify(describe(each)));
      if (expected === found) continue;
      throw new AfmlError('bad-input', `${firstName} and ${name} have different ${trait}: ${expected} and ${found}`, {
        remedy: 'Build every dataset in the same way',
      });
    }
  }
}

/**
 * One dataset from a universe of them, by instrument name, for importance over all at once (§8.5). Features are put
 * on one scale by trailing moments within each instrument, so no row sees its future. Splitters then purge across
 * instruments by time, and uniqueness is still counted within each.
 */
export function stackDatasets(universe: Readonly<Record<string, Dataset>>, options: StackOptions = {}): Dataset {
  const { standardize, span } = parseOptions(schema, options, 'stackDatasets');
  if (standardize === false && span !== undefined) {
    throw new AfmlError('bad-option', 'Nothing is standardised, so a span has no use', {
      option: 'span',
      remedy: 'Leave it out',
    });
  }
  const entries = Object.entries(universe);
  const parts = entries.map(([, data]) => requireDataset(data, 'stackDatasets'));
  if (parts.length === 0) {
    throw new AfmlError('bad-input', 'There is no dataset to stack', {
      remedy: 'Pass { name: dataset } for each instrument',
    });
  }
  checkAlike(entries);

  const [first] = parts;
  const scaled =
    standardize === true ? first.X.names.filter((name) => name !== 'side') : first.X.select(standardize || []).names;
  const columns = first.X.names.map((name) =>
    concatRows(
      parts.map((data) =>
        scaled.includes(name) ? trailingScores(data.X.column(name), data, span ?? DEFAULT_SPAN) : data.X.column(name),
      ),
    ),
  );
  const instruments: string[] = [];
  const codes = entries.map(([name, data]) => {
    const offset = instruments.length;
    instruments.push(...(data.instruments.length === 1 ? [name] : data.instruments.map((own) => `${name}/${own}`)));
    return data.instrument.map((code) => offset + code);
  });
  const [y, t0, t1, weight] = REQUIRED.map((name) => concatRows(parts.map((data) => data[name])));
  const outcomes = OPTIONAL.filter((name) => first[name]).map((name) => [
    name,
    concatRows(parts.flatMap((data) => data[name] ?? [])),
  ]);
  return dataset({
    ...{ X: new Frame(first.X.names, columns), y, t0, t1, weight, instrument: concatRows(codes), instruments },
    start: concatRows(parts.map(({ start }) => start)),
    end: concatRows(parts.map(({ end }) => end)),
    weighting: first.weighting,
    barReturns:
      first.barReturns &&
      parts.flatMap((data) => data.instruments.map((_, code) => data.barReturns?.[code] ?? new Float64Array(0))),
    ...Object.fromEntries(outcomes),
  });
}

import { AfmlError, Random } from '@afml/core';
import { choice, type Distribution } from './distributions.js';

const MAX_CANDIDATES = 10_000;
/** How long to keep drawing, per candidate asked for, in a space that may hold fewer. */
const DRAWS_PER_CANDIDATE = 50;

/** The shape of `estimator.with(...)`, with a list or a distribution in place of each value to tune. */
export type SearchSpace<Params> = {
  readonly [Key in keyof Params]?:
    readonly Params[Key][] | Distribution<Params[Key]> | NestedSpace<NonNullable<Params[Key]>>;
};

type NestedSpace<Value> = Value extends readonly unknown[] | { readonly spec: unknown }
  ? never
  : Value extends object
    ? SearchSpace<Value>
    : never;

/** Where a candidate lies in its space, which decides its neighbours. */
export interface Location {
  /** Its unordered choices. Candidates of different categories are never neighbours. */
  readonly category: string;
  /** Its place, from 0 to 1, along each ordered parameter. */
  readonly coordinates: readonly number[];
}

export interface Candidate extends Location {
  readonly params: Record<string, unknown>;
}

interface Axis {
  readonly path: readonly string[];
  readonly distribution: Distribution<unknown>;
}

function isDistribution(node: object): node is Distribution<unknown> {
  return 'quantile' in node && typeof node.quantile === 'function';
}

function axesOf(node: unknown, owner: string, path: readonly string[] = []): Axis[] {
  if (path.length > 0 && Array.isArray(node) && node.length > 0) return [{ path, distribution: choice(node) }];
  if (typeof node === 'object' && node !== null && !Array.isArray(node) && !('spec' in node)) {
    if (path.length > 0 && isDistribution(node)) return [{ path, distribution: node }];
    const entries = Object.entries(node).filter(([, child]) => child !== undefined);
    if (entries.length > 0) return entries.flatMap(([key, child]) => axesOf(child, owner, [...path, key]));
  }
  const option = [owner, ...path].join('.');
  throw new AfmlError('bad-option', 'There are no values to try', {
    remedy: 'Give each parameter a list or a distribution, as in { maxDepth: [2, 4] }.',
    option,
  });
}

function nest(params: Record<string, unknown>, [key, ...rest]: readonly string[], value: unknown): typeof params {
  const inner = (Object.hasOwn(params, key) ? params[key] : {}) as Record<string, unknown>;
  return { ...params, [key]: rest.length === 0 ? value : nest(inner, rest, value) };
}

/** Numbers are ordered by size. A list that mixes in others, such as [2, 4, null], is ordered as written. */
function rankIn(values: readonly unknown[], index: number): number {
  const numbers = values.filter((value) => typeof value === 'number');
  return numbers.length < values.length ? index : numbers.filter((value) => value < numbers[index]).length;
}

/** The candidate at one uniform number per axis, and a key that equal candidates share. */
function candidateAt(axes: readonly Axis[], uniforms: readonly number[]): [string, Candidate] {
  let params: Record<string, unknown> = {};
  const identity: unknown[] = [];
  const category: number[] = [];
  const coordinates: number[] = [];
  axes.forEach(({ path, distribution: { quantile, values } }, axis) => {
    const value = quantile(uniforms[axis]);
    params = nest(params, path, value);
    if (!values) {
      identity.push(value);
      coordinates.push(uniforms[axis]);
      return;
    }
    const index = values.indexOf(value);
    identity.push(index);
    if (values.some((other) => typeof other === 'number')) coordinates.push(rankIn(values, index) / values.length);
    else category.push(index);
  });
  return [JSON.stringify(identity), { params, category: category.join(), coordinates }];
}

function checkCandidateCount(count: number): void {
  if (count <= MAX_CANDIDATES) return;
  throw new AfmlError('limit', `The search has ${count} candidates, and the limit is ${MAX_CANDIDATES}.`, {
    remedy: 'Try fewer values, or draw a sample of them with randomizedSearch. Every trial also deflates the result.',
  });
}

/** Every distinct combination, the last parameter changing fastest. */
export function gridCandidates(space: unknown): Candidate[] {
  const axes = axesOf(space, 'paramGrid');
  const sizes = axes.map(({ path, distribution }) => {
    if (distribution.values) return distribution.values.length;
    throw new AfmlError('bad-option', `A grid needs a list of values for ${path.join('.')}, not a distribution.`, {
      remedy: 'List the values, or give them as paramDistributions to a randomised search.',
      option: path.join('.'),
    });
  });
  checkCandidateCount(sizes.reduce((count, size) => count * size, 1));
  const cells = sizes.reduce<number[][]>(
    (heads, size) => heads.flatMap((head) => Array.from({ length: size }, (_, i) => [...head, (i + 0.5) / size])),
    [[]],
  );
  return [...new Map(cells.map((uniforms) => candidateAt(axes, uniforms))).values()];
}

/** Up to `count` distinct draws: fewer only if the space holds no more. */
export function randomCandidates(space: unknown, count: number, seed: number): Candidate[] {
  const axes = axesOf(space, 'paramDistributions');
  checkCandidateCount(count);
  const random = new Random(seed);
  const candidates = new Map<string, Candidate>();
  for (let draw = 0; candidates.size < count && draw < count * DRAWS_PER_CANDIDATE; draw++) {
    const [key, candidate] = candidateAt(
      axes,
      axes.map(() => random.float()),
    );
    if (!candidates.has(key)) candidates.set(key, candidate);
  }
  return [...candidates.values()];
}

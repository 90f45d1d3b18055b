import {
  AfmlError,
  type Component,
  deriveSeed,
  fingerprint,
  isAfmlError,
  isComponent,
  isPlainObject,
  mapValues,
  parseOptions,
  type PipelineOptions,
  Random,
  suggestNames,
} from '@afml/core';
import { z } from 'zod';
import { type ResolvedStudy, STRATEGY_KEYS, type StrategySettings, strategyShape, type Study } from './schema.js';

const MAX_TRIALS = 10_000;

export interface Trial {
  /** What sets it apart from the study's other trials, in words. */
  label: string;
  settings: StrategySettings;
}

type Changes = Record<string, unknown>;

const strategySchema = z.strictObject(strategyShape);

function childOf(component: Component, name: string): unknown {
  const { steps } = component.options as Partial<PipelineOptions>;
  return component.id === 'pipeline'
    ? steps?.find((step) => step.name === name)?.step
    : (component.options as Changes)[name];
}

/** A copy with the value at a path replaced. The path passes through components, with or without naming `options`. */
function withValue(current: unknown, path: readonly string[], value: unknown): unknown {
  if (path.length === 0) return value;
  const [name, ...rest] = path;
  if (isComponent(current)) {
    return name === 'options'
      ? withValue(current, rest, value)
      : current.with({ [name]: withValue(childOf(current, name), rest, value) });
  }
  if (!Array.isArray(current)) {
    const fields = isPlainObject(current) ? current : {};
    return { ...fields, [name]: withValue(fields[name], rest, value) };
  }
  if (/^\d+$/.test(name) && Number(name) < current.length)
    return current.with(Number(name), withValue(current[Number(name)], rest, value));
  throw new AfmlError('bad-option', `A list of ${current.length} has no item "${name}"`, {
    remedy: 'Name an item by its position, from 0',
  });
}

function applyChanges(base: StrategySettings, changes: Changes): StrategySettings {
  let settings: unknown = base;
  // A whole component is replaced before its options are changed, whatever order they were written in.
  for (const path of Object.keys(changes).sort((a, b) => a.split('.').length - b.split('.').length)) {
    try {
      const parts = path.split('.');
      if (!(parts[0] in strategyShape)) {
        throw new AfmlError('bad-option', `A search cannot vary "${parts[0]}"`, {
          remedy: suggestNames(parts[0], STRATEGY_KEYS),
        });
      }
      settings = parseOptions(strategySchema, withValue(settings, parts, changes[path]), 'The study');
    } catch (error) {
      throw isAfmlError(error)
        ? new AfmlError(error.code, error.problem, { ...error.details, option: `search: ${path}` })
        : error;
    }
  }
  return settings as StrategySettings;
}

function describe(value: unknown): string {
  if (isComponent(value)) {
    const { outputs } = value as Component & { outputs?: string[] };
    if (outputs?.length === 1) return outputs[0];
    return value.kind === 'labeler' && 'horizon' in value.spec.options
      ? `${value.id}, horizon ${describe(value.spec.options.horizon)}`
      : value.id;
  }
  if (Array.isArray(value)) return `[${value.map(describe).join(', ')}]`;
  if (isPlainObject(value))
    return Object.entries(mapValues(value, describe))
      .map(([key, text]) => `${text} ${key}`)
      .join(', ');
  return String(value);
}

/** A trial's horizon in words, such as "20 bars". */
export const horizonOf = ({ labels }: StrategySettings): string => describe(labels.spec.options.horizon ?? labels.id);

function labelOf(settings: StrategySettings, changes: Changes): string {
  const others = Object.entries(changes).filter(
    ([path]) => !/^(primary|labels)$|^labels\.(options\.)?horizon/.test(path),
  );
  return [
    describe(settings.primary),
    `horizon ${horizonOf(settings)}`,
    ...others.map(([path, value]) => `${path} = ${describe(value)}`),
  ].join(', ');
}

function chosenCombinations(total: number, sample: number | undefined, seed: number): number[] {
  const count = Math.min(total, sample ?? total);
  if (count > MAX_TRIALS || !Number.isSafeInteger(total)) {
    throw new AfmlError('limit', `The search has ${total} combinations, and a study may try ${MAX_TRIALS}`, {
      option: 'search',
      remedy: 'Narrow the grid, or set search.sample',
    });
  }
  const random = new Random(deriveSeed(seed, 'search'));
  const chosen = new Set<number>();
  while (chosen.size < count) chosen.add(count === total ? chosen.size : random.int(total));
  return [...chosen].sort((a, b) => a - b);
}

/** Which of the study's own primary and labels no trial uses, because every candidate brings its own. */
export const replacedByCandidates = ({ search }: Study): ('primary' | 'labels')[] =>
  (['primary', 'labels'] as const).filter((key) => search?.candidates?.every((changes) => key in changes));

/** Every distinct configuration that a study tries: each candidate with each point of the grid. */
export function trialsOf(study: ResolvedStudy): Trial[] {
  const base = Object.fromEntries(STRATEGY_KEYS.map((key) => [key, study[key]])) as StrategySettings;
  const { candidates = [{}], grid = {}, sample } = study.search ?? {};
  const axes: Changes[][] = [
    candidates,
    ...Object.entries(grid).map(([path, values]) => values.map((value: unknown) => ({ [path]: value }))),
  ];
  const total = axes.reduce((product, axis) => product * axis.length, 1);

  const trials = new Map<string, Trial>();
  for (const combination of chosenCombinations(total, sample, study.seed)) {
    let stride = total;
    const changes = Object.assign(
      {},
      ...axes.map((axis) => axis[Math.floor(combination / (stride /= axis.length)) % axis.length]),
    ) as Changes;
    const settings = applyChanges(base, changes);
    trials.set(fingerprint(settings), { label: labelOf(settings, changes), settings });
  }
  return [...trials.values()];
}

import {
  AfmlError,
  type AnyComponentClass,
  type Component,
  componentsIn,
  type Executor,
  type Indicator,
  isAfmlError,
  isComponent,
  isComponentClass,
  messageOf,
  parseOptions,
  pluginOf,
  type RunOptions,
  seedSchema,
  takingTurns,
} from '@afml/core';
import { checkExecutor } from '#check-executor';
import { z } from 'zod';
import { isPlugin, type Plugin } from '../plugin.js';
import { CHECK_NAMES, type CheckName, CHECKS, type Trial } from './checks.js';
import { exerciseFor } from './exercises.js';

type Checkable = Plugin | AnyComponentClass | Component;

/** A plugin, a component, a class to run with its defaults, or a list of these. */
export type ConformanceSubject = Checkable | readonly Checkable[];

const schema = z.strictObject({
  /** The bars in the sample, besides any warm-up. Bar samplers get five times as many trades, and models half as many rows. */
  rows: z.int().min(200).max(1e6).default(800),
  /** How many places the look-ahead check cuts at. */
  cuts: z.int().positive().default(12),
  seed: seedSchema,
  checks: z.array(z.enum(CHECK_NAMES)).min(1).optional(),
  /** Where the worker check runs. Default: a thread in Node. A browser has that check only when this is given. */
  executor: z.custom<Executor>((value) => typeof (value as Executor)?.run === 'function').optional(),
});

export type ConformanceOptions = z.input<typeof schema>;

export interface ConformanceCheck {
  id: string;
  check: CheckName;
  /** Such as "mine/range-bars does not look ahead". */
  title: string;
  /** Rejects with an `AfmlError` that says what differed, and what to do. */
  run(): Promise<void>;
}

export interface CheckResult extends Omit<ConformanceCheck, 'run'> {
  passed: boolean;
  message?: string;
}

export interface ConformanceReport {
  passed: boolean;
  results: CheckResult[];
}

function withDefaults(type: AnyComponentClass): Component {
  const { id } = type.definition;
  try {
    return new type({} as never) as Component;
  } catch (cause) {
    throw new AfmlError('bad-option', `${id} cannot be checked with its default options: ${messageOf(cause)}`, {
      plugin: pluginOf(id),
      cause,
      remedy: 'Pass an instance, or list one among the plugin’s examples',
    });
  }
}

function instancesOf(subject: ConformanceSubject): Component[] {
  if (Array.isArray(subject)) return subject.flatMap(instancesOf);
  if (isComponent(subject)) return [subject];
  if (isComponentClass(subject)) return [withDefaults(subject)];
  if (!isPlugin(subject)) {
    throw new AfmlError('bad-input', 'The kit cannot check this', {
      remedy: 'Pass a plugin, a component or its class',
    });
  }
  const { components, examples = [] } = subject;
  const unexemplified = components.filter(({ definition }) => !examples.some(({ id }) => id === definition.id));
  return [...unexemplified.map(withDefaults), ...examples];
}

const warmUpOf = (component: Component): number =>
  Math.max(...componentsIn(component).map((part) => (part as Partial<Indicator>).warmUp ?? 0));

async function runCheck(check: CheckName, trial: Trial): Promise<void> {
  const { component, exercise, sampling } = trial;
  const failure = (problem: string, remedy: string, cause?: unknown): AfmlError =>
    new AfmlError('plugin', `${component.id} fails the ${check} check: ${problem}`, { remedy, cause });
  let fault: string | undefined;
  try {
    await component.ready();
    fault = await CHECKS[check].fault(trial, exercise.sample(sampling));
  } catch (cause) {
    // The advice for a plugin's users, to report the fault, is no help to its author.
    if (isAfmlError(cause) && cause.code !== 'plugin') throw failure(cause.problem, cause.remedy, cause);
    throw failure(isAfmlError(cause) ? cause.problem : messageOf(cause), CHECKS[check].remedy, cause);
  }
  if (fault) throw failure(fault, CHECKS[check].remedy);
}

/**
 * The checks that apply to each component, for any test runner to register.
 *
 * @example for (const { title, run } of conformanceChecks(plugin)) test(title, run);
 */
export function conformanceChecks(subject: ConformanceSubject, options: ConformanceOptions = {}): ConformanceCheck[] {
  const { rows, seed, cuts, checks, executor = checkExecutor?.() } = parseOptions(schema, options, 'conformanceChecks');
  if (checks?.includes('worker') && !executor) {
    throw new AfmlError('bad-option', 'The worker check has no worker to run on', {
      option: 'executor',
      remedy: 'Pass a webWorkerExecutor whose workers list the components and this package’s tasks',
    });
  }
  return instancesOf(subject).flatMap((component) => {
    const { id } = component;
    const sampling = { rows: rows + warmUpOf(component), seed };
    const trial = { component, exercise: exerciseFor(component), sampling, cuts, executor };
    return (checks ?? CHECK_NAMES)
      .filter((check) => CHECKS[check].applies?.(trial) ?? true)
      .map((check) => ({ id, check, title: `${id} ${CHECKS[check].promise}`, run: () => runCheck(check, trial) }));
  });
}

/** Runs every check and reports on each. A failure is evidence of a fault; a pass is evidence on one sample. */
export async function checkConformance(
  subject: ConformanceSubject,
  { signal, onProgress, ...options }: ConformanceOptions & Pick<RunOptions, 'signal' | 'onProgress'> = {},
): Promise<ConformanceReport> {
  const checks = conformanceChecks(subject, options);
  const results: CheckResult[] = [];
  const takeTurn = takingTurns(signal);
  for (const { run, ...named } of checks) {
    await takeTurn();
    const message = await run().then(() => undefined, messageOf);
    results.push(message === undefined ? { ...named, passed: true } : { ...named, passed: false, message });
    onProgress?.({ done: results.length, total: checks.length });
  }
  return { passed: results.every(({ passed }) => passed), results };
}

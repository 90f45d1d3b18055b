import { type Note, parseDuration } from '@afml/core';
import { FeatureSet } from '@afml/features';
import { delistedAt } from '../market/shares.js';
import type { TrialSetup } from '../trials/setup.js';

function embargoInBars({ terms: { validation, timeline } }: TrialSetup): number {
  const { embargo } = validation;
  if (typeof embargo === 'object') return embargo.bars;
  const share =
    typeof embargo === 'number' ? embargo : parseDuration(embargo) / (timeline.range.to - timeline.range.from);
  return Math.floor(share * timeline.barCount);
}

function longMemory(setup: TrialSetup): Note[] {
  const embargo = embargoInBars(setup);
  const features = setup.settings.features.filter(({ memory }) => memory > embargo);
  if (features.length === 0 || !setup.estimator) return [];
  const listed = features.map(
    ({ outputs, memory }) => `${outputs[0]} (${Number.isFinite(memory) ? `${Math.ceil(memory)} bars` : 'unbounded'})`,
  );
  const message = `The memory of ${listed.join(', ')} outlasts the embargo of ${embargo} bars, so the CPCV paths may flatter. The walk-forward run is not affected.`;
  return [{ code: 'long-memory', message, count: features.length }];
}

function slowWarmUp({ settings, terms }: TrialSetup): Note[] {
  const { barCount } = terms.timeline;
  const { warmUp } = new FeatureSet(settings.features);
  const slowest = settings.features.find((feature) => feature.warmUp === warmUp);
  if (!slowest || warmUp < barCount / 2) return [];
  return [
    {
      code: 'slow-warm-up',
      message: `${slowest.outputs[0]} has no value for its first ${warmUp} bars, and the data has ${barCount}.`,
    },
  ];
}

function survivorship({ universe, terms }: TrialSetup): Note[] {
  const { instruments } = universe;
  if (instruments.length < 2 || instruments.some((each) => delistedAt(universe, terms.timeline, each) < Infinity))
    return [];
  const message = `All ${instruments.length} instruments trade to the end of the data. If they were picked because they survived, the result is too good.`;
  return [{ code: 'survivorship', message }];
}

/** An oscillator or a level, such as RSI, has a sign that never changes. */
function oneSided({ series: { side }, settings }: TrialSetup): Note[] {
  const values = side?.filter((value) => !Number.isNaN(value)) ?? [];
  const sign = Math.sign(values[0]);
  if (!sign || values.some((value) => Math.sign(value) !== sign) || values.every((value) => value === values[0]))
    return [];
  const message = `The primary's sign is its side, and ${settings.primary.id} never changes sign, so every call is ${sign > 0 ? 'long' : 'short'} whatever its value.`;
  return [{ code: 'one-sided', message }];
}

/** Weaknesses of the study's design that the figures cannot show. */
export function warningsAbout(setup: TrialSetup, isConclusive: boolean): Note[] {
  return isConclusive
    ? [...slowWarmUp(setup), ...oneSided(setup), ...longMemory(setup), ...survivorship(setup)]
    : slowWarmUp(setup);
}

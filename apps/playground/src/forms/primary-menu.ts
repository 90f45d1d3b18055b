import type { Choice } from './schema.js';

/** The built-in indicators whose sign is a call. A study takes the sign of any other just the same. */
const RULES = ['bollinger-reversion', 'breakout', 'momentum', 'moving-average-crossover'];
const OWN_CALLS = ['known-columns', 'user-column'];

const GROUPS = [
  'Rules',
  'From your plugin',
  'Your own calls',
  'Classifiers',
  'Other indicators, by their sign',
] as const;

function groupOf({ component }: Choice): (typeof GROUPS)[number] {
  const id = component?.id ?? '';
  if (RULES.includes(id)) return 'Rules';
  if (id.includes('/')) return 'From your plugin';
  if (OWN_CALLS.includes(id)) return 'Your own calls';
  return component?.kinds.includes('classifier') ? 'Classifiers' : 'Other indicators, by their sign';
}

/** Every choice of primary under a heading, with those that are made to call a side first. */
export function primaryMenu(choices: readonly Choice[]): { heading: string; choices: Choice[] }[] {
  return GROUPS.map((heading) => ({
    heading,
    choices: choices.filter((choice) => groupOf(choice) === heading),
  })).filter((group) => group.choices.length > 0);
}

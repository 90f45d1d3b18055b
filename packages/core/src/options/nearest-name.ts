import { distance } from 'fastest-levenshtein';

/** Whether `typed` is the first words of a hyphenated name, or its initials. */
function abbreviates(typed: string, name: string): boolean {
  const words = name.split('-');
  return name.startsWith(`${typed}-`) || (words.length > 1 && words.map(([first]) => first).join('') === typed);
}

// Nearer than two slips of the keyboard, and further than one.
const ABBREVIATION_EDITS = 1.5;

/** The valid name that a mistyped one most likely means, if any is close. */
export function nearestName(name: string, names: readonly string[]): string | undefined {
  const typed = name.toLowerCase();
  let nearest: string | undefined;
  let least = Math.max(2, Math.floor(typed.length / 2)) + 1;
  for (const candidate of names) {
    const edits = abbreviates(typed, candidate) ? ABBREVIATION_EDITS : distance(typed, candidate.toLowerCase());
    if (edits < least) [nearest, least] = [candidate, edits];
  }
  return nearest;
}

const MOST_LISTED = 40;

/** A remedy for an unknown name: the nearest valid one, then the list. */
export function suggestNames(name: string, names: readonly string[]): string {
  if (names.length === 0) return 'Remove it';
  const nearest = nearestName(name, names);
  const list = names.slice(0, MOST_LISTED).join(', ') + (names.length > MOST_LISTED ? ', …' : '');
  return `${nearest === undefined ? '' : `Did you mean "${nearest}"? `}Valid names: ${list}`;
}

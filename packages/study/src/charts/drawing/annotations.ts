import type { Box, Scale } from './axis.js';
import { type LegendEntry, lineSwatch } from './legend.js';
import { element, type Markup } from './markup.js';
import { tooltip } from './text.js';

/** A line across the plot at one value of an axis. With a label it is named in the legend; without, it is a baseline. */
export interface Reference {
  axis: 'x' | 'y';
  value: number;
  label?: string;
}

/** A shaded stretch of an axis. */
export interface Band {
  axis: 'x' | 'y';
  from: number;
  to: number;
  label: string;
}

const REFERENCE_STYLES = 3;

function referenceClass(reference: Reference, all: readonly Reference[]): string {
  const named = all.filter(({ label }) => label);
  return reference.label ? `reference r${named.indexOf(reference) % REFERENCE_STYLES}` : 'edge';
}

export const referenceEntries = (references: readonly Reference[]): LegendEntry[] =>
  references.flatMap((each) =>
    each.label ? { name: each.label, swatch: lineSwatch(referenceClass(each, references)) } : [],
  );

export function referenceLines(references: readonly Reference[], scales: Record<'x' | 'y', Scale>, box: Box): Markup[] {
  return references.map((reference) => {
    const at = scales[reference.axis].at(reference.value);
    const ends =
      reference.axis === 'x'
        ? { x1: at, x2: at, y1: box.top, y2: box.bottom }
        : { x1: box.left, x2: box.right, y1: at, y2: at };
    return element('line', { class: referenceClass(reference, references), ...ends });
  });
}

export const bandEntry = ({ label }: Band): LegendEntry => ({
  name: label,
  swatch: element('rect', { class: 'band', x: 0, y: -6, width: 24, height: 12 }),
});

export function bandShape({ axis, from, to, label }: Band, scales: Record<'x' | 'y', Scale>, box: Box): Markup {
  const [start, end] = [from, to].map((value) => scales[axis].at(value)).sort((a, b) => a - b);
  const place =
    axis === 'x'
      ? { x: start, width: Math.max(1, end - start), y: box.top, height: box.bottom - box.top }
      : { x: box.left, width: box.right - box.left, y: start, height: Math.max(1, end - start) };
  return element('rect', { class: 'band', ...place }, tooltip(label));
}

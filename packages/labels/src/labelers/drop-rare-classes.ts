import { type Labels, parseOptions, positionsWhere, takeTable } from '@afml/core';
import { z } from 'zod';

const schema = z.strictObject({
  minShare: z.number().min(0).lt(1).default(0.05).describe('A class must hold more than this share of the labels'),
});
export type RareClassOptions = z.input<typeof schema>;

/**
 * Drops the labels of the rarest class while its share of those left is at most `minShare`, but always keeps two
 * classes (§3.9). A note counts each class that went.
 */
export function dropRareClasses(labels: Labels, options?: RareClassOptions): Labels {
  const { minShare } = parseOptions(schema, options, 'dropRareClasses');
  const counts = new Map<number, number>();
  for (const label of labels.label) counts.set(label, (counts.get(label) ?? 0) + 1);

  const notes = [...(labels.notes ?? [])];
  let total = labels.label.length;
  for (const [label, count] of [...counts].sort((a, b) => a[1] - b[1] || a[0] - b[0])) {
    if (counts.size <= 2 || count / total > minShare) break;
    counts.delete(label);
    total -= count;
    notes.push({
      code: 'rare-class',
      message: `Dropped the rare class ${label}, which held ${count} of the labels`,
      count,
    });
  }
  if (total === labels.label.length) return labels;
  const kept = positionsWhere(labels.label.length, (row) => counts.has(labels.label[row]));
  return { ...takeTable(labels, kept), notes };
}

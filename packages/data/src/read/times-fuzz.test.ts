import { isAfmlError } from '@afml/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ticksOf } from './fixtures/text.js';

const FORMS = [
  '2024-03-15T14:30:00.123456+05:30',
  '2024/3/15 2:30:00 PM',
  '20240315 10:30:00 US/Eastern',
  '15/03/2024 14:30',
  'Fri, 15 Mar 2024 14:30:00 GMT',
  '20240315143000',
  '1710513000123',
  '45366.6',
];

it('reads a damaged time as a real date, or refuses it with a clear error', async () => {
  const edit = fc.tuple(fc.nat(32), fc.nat(2), fc.constantFrom('', ...'0139-+:./ TZeM年', '99', '1e400'));
  let accepted = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...FORMS),
      fc.array(edit, { maxLength: 3 }),
      fc.boolean(),
      async (form, edits, alone) => {
        const damaged = edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), form);
        const rows = (alone ? [damaged] : [form, form, damaged]).map((time) => `${time};1;1`);
        const ticks = await ticksOf(['time;price;size', ...rows].join('\n')).catch((error) => {
          if (!isAfmlError(error) || error.code === 'internal') throw error;
        });
        if (!ticks) return;
        accepted++;
        expect(ticks.time.every((time) => Number.isFinite(new Date(time).getTime()))).toBe(true);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
  expect(accepted).toBeGreaterThan(100);
});

it.each(['US/Eastrn', 'Asia/Tokyo'])('does not read a stamp in %s by the zone of the rows before it', async (zone) => {
  const text = `time;price;size\n20240315 10:30:00 US/Eastern;1;1\n20240315 10:31:00 ${zone};1;1\n`;
  await expect(ticksOf(text)).rejects.toMatchObject({ details: { line: 3 } });
});

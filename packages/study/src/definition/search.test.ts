import { expect, test } from 'vitest';
import { dailyBars, study } from '../fixtures/studies.js';

test('the study written out holds no setting that its candidates override, and one put back is pointed out', async () => {
  const market = { bars: dailyBars({ length: 600 }) };
  const { result } = await study({ model: null }, market);
  expect(['primary', 'labels', 'search'].filter((key) => key in result.study)).toEqual(['search']);
  const edited = await study({ ...result.study, labels: { id: 'fixed-horizon' } }, market);
  expect(edited.result.notes.map(({ code }) => code)).toEqual(['overridden']);
});

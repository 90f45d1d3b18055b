import { expect, test } from 'vitest';
import { dailyBars, study } from './fixtures/studies.js';

test.each([
  [{ latency: '5d' }, /"latency".*next open/],
  [{ clean: { multiple: 5 } }, /"clean".*works on trades/],
  [{ targetSharpe: -1 }, /"targetSharpe": The study/],
])('a setting that could not be honoured is refused before any trial: %j', async (source, message) => {
  await expect(study(source, { bars: dailyBars({ length: 50 }) })).rejects.toThrow(message);
});

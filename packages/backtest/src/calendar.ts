import { DAY_MS, type Numbers } from '@afml/core';
import { median } from '@afml/core/stats';
import { checkTimes } from './series.js';

const HOUR = 3_600_000;

export const YEAR = 365.25 * DAY_MS;

/** Under this many trading days, a summary shows no annualised figure. */
export const MIN_TRADING_DAYS = 30;

/**
 * How many of these periods a year holds, at the rate that the data itself shows: about 252 for daily stock prices,
 * 365 for daily crypto prices, and whatever it comes to for dollar bars. NaN when no time passes.
 */
export function periodsPerYear(times: Numbers): number {
  checkTimes(times);
  const elapsed = times[times.length - 1] - times[0];
  return elapsed > 0 ? ((times.length - 1) * YEAR) / elapsed : NaN;
}

/**
 * The number of days on which the data trades. The day rolls over at whichever hour gives the fewest, so a session that
 * crosses midnight UTC counts once. Weekly and slower data count the weekdays that their periods cover.
 */
export function tradingDays(times: Numbers): number {
  checkTimes(times);
  const hours: number[] = [];
  for (let i = 0; i < times.length; i++) {
    const hour = Math.floor(times[i] / HOUR);
    if (hour !== hours[hours.length - 1]) hours.push(hour);
  }
  const typicalGapDays = median(hours.slice(1).map((hour, i) => hour - hours[i])) / 24;
  if (typicalGapDays > 4) return Math.round((hours.length * typicalGapDays * 5) / 7);

  let fewest = hours.length;
  for (let rollOver = 0; rollOver < 24; rollOver++) {
    let days = 0;
    let nextDay = -Infinity;
    for (const hour of hours) {
      if (hour < nextDay) continue;
      days++;
      nextDay = rollOver + 24 * (Math.floor((hour - rollOver) / 24) + 1);
    }
    fewest = Math.min(fewest, days);
  }
  return fewest;
}

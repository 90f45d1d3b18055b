import { DAY_MS } from '@afml/core';
import { expect, it } from 'vitest';
import { everyDay, weekdays } from './fixtures/markets.js';
import { periodsPerYear, tradingDays } from './index.js';

const HOUR = 3_600_000;

it("takes the periods in a year from the data's own calendar", () => {
  expect(periodsPerYear(everyDay(400))).toBeCloseTo(365.25, 9);
  expect(periodsPerYear(weekdays(2001))).toBeCloseTo((365.25 * 5) / 7, 9);
  expect(periodsPerYear([5, 5, 5])).toBeNaN();
});

it('counts a session that crosses midnight UTC as one day', () => {
  const sessions = [...weekdays(10)].flatMap((day) => Array.from({ length: 23 }, (_, h) => day + (h - 2) * HOUR));
  expect(tradingDays(sessions)).toBe(10);
  expect(tradingDays(weekdays(29))).toBe(29);
});

it('counts the weekdays that weekly data covers', () => {
  expect(tradingDays(Array.from({ length: 12 }, (_, week) => week * 7 * DAY_MS))).toBe(60);
});

it('refuses times that go backwards', () => {
  expect(() => periodsPerYear([1, 3, 2])).toThrow(/time\[2\] is earlier/);
});

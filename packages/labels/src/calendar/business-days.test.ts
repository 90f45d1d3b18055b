import { expect, it } from 'vitest';
import reference from '../fixtures/reference.json' with { type: 'json' };
import { businessDayShift } from './business-days.js';

it.each(reference.businessDays)(
  'moves $start by $businessDays in $timeZone as pandas does',
  ({ start, end, ...days }) => {
    expect(businessDayShift(days)(Date.parse(start))).toBe(Date.parse(end));
  },
);

import { formats } from '@afml/study/charts';

/** The report's own, so that a figure reads the same in both. */
export const { closingDay, closingMoment, count, day, moment, percent, probability, share, significant, twoPlaces } =
  formats;

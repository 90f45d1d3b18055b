import { formats } from '@afml/study/charts';

/** The report's own, so that a figure reads the same in both. */
export const { count, moment, percent, probability, share, significant, twoPlaces } = formats;

export const day = (time: number): string => moment(time).slice(0, 10);

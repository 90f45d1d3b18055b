// On a random walk, comparisons mispredict so often that this arithmetic is several times as fast as Math.max.
// It is exact for numbers within a factor of two of each other, and otherwise off by a rounding of the larger one.

export const larger = (a: number, b: number): number => a + (b - a + Math.abs(b - a)) * 0.5;

export const smaller = (a: number, b: number): number => a + (b - a - Math.abs(b - a)) * 0.5;

export const largestOfFour = (values: Float64Array, first: number): number =>
  larger(larger(values[first], values[first + 1]), larger(values[first + 2], values[first + 3]));

export const smallestOfFour = (values: Float64Array, first: number): number =>
  smaller(smaller(values[first], values[first + 1]), smaller(values[first + 2], values[first + 3]));

/** Residual variation below this share of the explained variation is rounding. */
export const PERFECT_FIT = 1e-14;

/**
 * The t-value of a coefficient, from the sum of squares that its regressor explains and the sum left over.
 * It is 0 when nothing is explained. A perfect fit gives 10⁷·√df, so that a feature never holds an infinity.
 */
export function tValue(coefficient: number, explained: number, residual: number, degreesOfFreedom: number): number {
  if (explained <= 0) return 0;
  return (
    Math.sign(coefficient) * Math.sqrt((explained * degreesOfFreedom) / Math.max(residual, PERFECT_FIT * explained))
  );
}

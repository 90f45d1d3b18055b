/** JSON has no NaN or infinity, so a figure that is not finite is reported as null. */
export const finiteOrNull = (value: number): number | null => (Number.isFinite(value) ? value + 0 : null);

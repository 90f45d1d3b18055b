/** B₂ₖ / (2k·(2k − 1)) for k = 6 down to 1: the terms of Stirling's series. */
const STIRLING = [-691 / 360360, 1 / 1188, -1 / 1680, 1 / 1260, -1 / 360, 1 / 12];

/** ln Γ(x) for x > 0, by Stirling's series after stepping x up to where it reaches float64 precision. */
export function logGamma(x: number): number {
  if (!(x > 0)) return x === 0 ? Infinity : NaN;
  if (x === Infinity) return Infinity;
  let shifted = x;
  let product = 1;
  while (shifted < 12) product *= shifted++;
  let series = 0;
  for (const coefficient of STIRLING) series = series / (shifted * shifted) + coefficient;
  const leading = (shifted - 0.5) * Math.log(shifted) - shifted + 0.5 * Math.log(2 * Math.PI);
  return leading + series / shifted - Math.log(product);
}

/** Numbers the distinct values from 0, in order of first appearance. */
export function denseCodes(values: Float64Array): { codes: Int32Array; distinct: number } {
  const known = new Map<number, number>();
  const codes = new Int32Array(values.length);
  for (let i = 0; i < codes.length; i++) {
    let code = known.get(values[i]);
    if (code === undefined) known.set(values[i], (code = known.size));
    codes[i] = code;
  }
  return { codes, distinct: known.size };
}

/** A code for the word that starts at each position. Words are never spelt out, so 1,0 cannot pass for 10. */
function wordCodes(message: Float64Array, wordLength: number): { codes: Int32Array; distinct: number } {
  const letters = denseCodes(message);
  let words = letters;
  for (let length = 2; length <= wordLength; length++) {
    const longer = new Float64Array(message.length - length + 1);
    for (let i = 0; i < longer.length; i++)
      longer[i] = words.codes[i] * letters.distinct + letters.codes[i + length - 1];
    words = denseCodes(longer);
  }
  return words;
}

/** The plug-in entropy of each full window, by updating the counts of its words. */
export function plugInWindows(message: Float64Array, window: number, wordLength: number): Float64Array {
  const { codes, distinct } = wordCodes(message, wordLength);
  const words = window - wordLength + 1;
  // Rounding c·log c to a grid on which sums are exact keeps the running total from drifting.
  const grid = 2 ** (51 - Math.ceil(Math.log2(words * Math.log2(words) + 1)));
  const information = new Float64Array(words + 1);
  for (let count = 2; count <= words; count++) information[count] = Math.round(count * Math.log2(count) * grid) / grid;
  const counts = new Int32Array(distinct);
  const result = new Float64Array(message.length - window + 1);
  let total = 0;
  for (let i = 0; i < codes.length; i++) {
    if (i >= words) total -= information[counts[codes[i - words]]] - information[--counts[codes[i - words]]];
    total -= information[counts[codes[i]]] - information[++counts[codes[i]]];
    if (i >= words - 1) result[i - words + 1] = (information[words] - total) / words / wordLength;
  }
  return result;
}

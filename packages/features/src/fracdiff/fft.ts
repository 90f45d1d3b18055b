/*
 * A radix-4 transform of interleaved complex numbers, for sizes that are powers of four. The forward pass leaves its
 * output in digit-reversed order and the inverse expects that order: a convolution never needs it undone.
 */

const twiddleTables = new Map<number, Float64Array>();

/** For each butterfly j of a stage, the three roots of unity wʲ, w²ʲ and w³ʲ. */
function twiddles(size: number): Float64Array {
  let table = twiddleTables.get(size);
  if (table) return table;
  table = new Float64Array(1.5 * size);
  for (let j = 0, k = 0; j < size / 4; j++) {
    for (let power = 1; power <= 3; power++) {
      const angle = (-2 * Math.PI * j * power) / size;
      table[k++] = Math.cos(angle);
      table[k++] = Math.sin(angle);
    }
  }
  twiddleTables.set(size, table);
  return table;
}

function forwardStage(z: Float64Array, size: number, w: Float64Array): void {
  const quarter = size >> 1;
  for (let start = 0; start < z.length; start += 2 * size) {
    for (let a = start, k = 0; a < start + quarter; a += 2, k += 6) {
      const b = a + quarter;
      const c = b + quarter;
      const d = c + quarter;
      const evenSumRe = z[a] + z[c];
      const evenSumIm = z[a + 1] + z[c + 1];
      const evenGapRe = z[a] - z[c];
      const evenGapIm = z[a + 1] - z[c + 1];
      const oddSumRe = z[b] + z[d];
      const oddSumIm = z[b + 1] + z[d + 1];
      const oddGapRe = z[b] - z[d];
      const oddGapIm = z[b + 1] - z[d + 1];
      const w1Re = w[k],
        w1Im = w[k + 1],
        w2Re = w[k + 2],
        w2Im = w[k + 3],
        w3Re = w[k + 4],
        w3Im = w[k + 5];
      z[a] = evenSumRe + oddSumRe;
      z[a + 1] = evenSumIm + oddSumIm;
      let re = evenGapRe + oddGapIm;
      let im = evenGapIm - oddGapRe;
      z[b] = re * w1Re - im * w1Im;
      z[b + 1] = re * w1Im + im * w1Re;
      re = evenSumRe - oddSumRe;
      im = evenSumIm - oddSumIm;
      z[c] = re * w2Re - im * w2Im;
      z[c + 1] = re * w2Im + im * w2Re;
      re = evenGapRe - oddGapIm;
      im = evenGapIm + oddGapRe;
      z[d] = re * w3Re - im * w3Im;
      z[d + 1] = re * w3Im + im * w3Re;
    }
  }
}

function inverseStage(z: Float64Array, size: number, w: Float64Array): void {
  const quarter = size >> 1;
  for (let start = 0; start < z.length; start += 2 * size) {
    for (let a = start, k = 0; a < start + quarter; a += 2, k += 6) {
      const b = a + quarter;
      const c = b + quarter;
      const d = c + quarter;
      const bRe = z[b] * w[k] + z[b + 1] * w[k + 1];
      const bIm = z[b + 1] * w[k] - z[b] * w[k + 1];
      const cRe = z[c] * w[k + 2] + z[c + 1] * w[k + 3];
      const cIm = z[c + 1] * w[k + 2] - z[c] * w[k + 3];
      const dRe = z[d] * w[k + 4] + z[d + 1] * w[k + 5];
      const dIm = z[d + 1] * w[k + 4] - z[d] * w[k + 5];
      const evenSumRe = z[a] + cRe;
      const evenSumIm = z[a + 1] + cIm;
      const evenGapRe = z[a] - cRe;
      const evenGapIm = z[a + 1] - cIm;
      z[a] = evenSumRe + (bRe + dRe);
      z[a + 1] = evenSumIm + (bIm + dIm);
      z[b] = evenGapRe - (bIm - dIm);
      z[b + 1] = evenGapIm + (bRe - dRe);
      z[c] = evenSumRe - (bRe + dRe);
      z[c + 1] = evenSumIm - (bIm + dIm);
      z[d] = evenGapRe + (bIm - dIm);
      z[d + 1] = evenGapIm - (bRe - dRe);
    }
  }
}

export function forwardFft(z: Float64Array): void {
  for (let size = z.length / 2; size >= 4; size /= 4) forwardStage(z, size, twiddles(size));
}

/** Undoes `forwardFft`, less the division by the size. */
export function inverseFft(z: Float64Array): void {
  for (let size = 4; size <= z.length / 2; size *= 4) inverseStage(z, size, twiddles(size));
}

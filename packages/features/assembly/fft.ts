// Circular convolution by radix-4 transforms, for sizes that are powers of four. The two lanes of each vector hold two
// independent signals, and a point is 32 bytes: the real parts and then the imaginary ones. The forward pass leaves its
// output in digit-reversed order and the inverse expects that order, so it is never undone.
// `roots` holds wʲ, w²ʲ and w³ʲ for each butterfly j of the widest stage, followed by those of each narrower one.

const POINT: usize = 32;
const ROOTS: usize = 48;

function storeRotated(at: usize, re: v128, im: v128, root: usize): void {
  const cos = v128.load64_splat(root);
  const sin = v128.load64_splat(root, 8);
  v128.store(at, f64x2.sub(f64x2.mul(re, cos), f64x2.mul(im, sin)));
  v128.store(at, f64x2.add(f64x2.mul(re, sin), f64x2.mul(im, cos)), 16);
}

function unrotatedRe(at: usize, root: usize): v128 {
  return f64x2.add(
    f64x2.mul(v128.load(at), v128.load64_splat(root)),
    f64x2.mul(v128.load(at, 16), v128.load64_splat(root, 8)),
  );
}

function unrotatedIm(at: usize, root: usize): v128 {
  return f64x2.sub(
    f64x2.mul(v128.load(at, 16), v128.load64_splat(root)),
    f64x2.mul(v128.load(at), v128.load64_splat(root, 8)),
  );
}

function forwardStage(start: usize, end: usize, quarter: usize, roots: usize): void {
  for (; start < end; start += 4 * quarter) {
    for (let a = start, root = roots; a < start + quarter; a += POINT, root += ROOTS) {
      const b = a + quarter;
      const c = b + quarter;
      const d = c + quarter;
      const evenSumRe = f64x2.add(v128.load(a), v128.load(c));
      const evenGapRe = f64x2.sub(v128.load(a), v128.load(c));
      const evenSumIm = f64x2.add(v128.load(a, 16), v128.load(c, 16));
      const evenGapIm = f64x2.sub(v128.load(a, 16), v128.load(c, 16));
      const oddSumRe = f64x2.add(v128.load(b), v128.load(d));
      const oddGapRe = f64x2.sub(v128.load(b), v128.load(d));
      const oddSumIm = f64x2.add(v128.load(b, 16), v128.load(d, 16));
      const oddGapIm = f64x2.sub(v128.load(b, 16), v128.load(d, 16));
      v128.store(a, f64x2.add(evenSumRe, oddSumRe));
      v128.store(a, f64x2.add(evenSumIm, oddSumIm), 16);
      inline.always(storeRotated(c, f64x2.sub(evenSumRe, oddSumRe), f64x2.sub(evenSumIm, oddSumIm), root + 16));
      inline.always(storeRotated(b, f64x2.add(evenGapRe, oddGapIm), f64x2.sub(evenGapIm, oddGapRe), root));
      inline.always(storeRotated(d, f64x2.sub(evenGapRe, oddGapIm), f64x2.add(evenGapIm, oddGapRe), root + 32));
    }
  }
}

function inverseStage(start: usize, end: usize, quarter: usize, roots: usize): void {
  for (; start < end; start += 4 * quarter) {
    for (let a = start, root = roots; a < start + quarter; a += POINT, root += ROOTS) {
      const b = a + quarter;
      const c = b + quarter;
      const d = c + quarter;
      const bRe = inline.always(unrotatedRe(b, root));
      const bIm = inline.always(unrotatedIm(b, root));
      const dRe = inline.always(unrotatedRe(d, root + 32));
      const dIm = inline.always(unrotatedIm(d, root + 32));
      const oddSumRe = f64x2.add(bRe, dRe);
      const oddGapRe = f64x2.sub(bRe, dRe);
      const oddSumIm = f64x2.add(bIm, dIm);
      const oddGapIm = f64x2.sub(bIm, dIm);
      const cRe = inline.always(unrotatedRe(c, root + 16));
      const cIm = inline.always(unrotatedIm(c, root + 16));
      const evenSumRe = f64x2.add(v128.load(a), cRe);
      const evenGapRe = f64x2.sub(v128.load(a), cRe);
      const evenSumIm = f64x2.add(v128.load(a, 16), cIm);
      const evenGapIm = f64x2.sub(v128.load(a, 16), cIm);
      v128.store(a, f64x2.add(evenSumRe, oddSumRe));
      v128.store(a, f64x2.add(evenSumIm, oddSumIm), 16);
      v128.store(b, f64x2.sub(evenGapRe, oddGapIm));
      v128.store(b, f64x2.add(evenGapIm, oddGapRe), 16);
      v128.store(c, f64x2.sub(evenSumRe, oddSumRe));
      v128.store(c, f64x2.sub(evenSumIm, oddSumIm), 16);
      v128.store(d, f64x2.add(evenGapRe, oddGapIm));
      v128.store(d, f64x2.sub(evenGapIm, oddGapRe), 16);
    }
  }
}

/** The roots of the stage after the one whose quarters are this many bytes. */
function nextRoots(roots: usize, quarter: usize): usize {
  return roots + (quarter / POINT) * ROOTS;
}

/** Transforms the points from address 0 to `end`. */
export function forward(end: usize, roots: usize): void {
  for (let quarter = end / 4; quarter >= POINT; quarter /= 4) {
    forwardStage(0, end, quarter, roots);
    roots = nextRoots(roots, quarter);
  }
}

/** Blocks of up to this many bytes stay in the first-level cache through all their stages. */
const CACHED: usize = 8192;

function filterStages(start: usize, end: usize, quarter: usize, roots: usize, spectrum: usize): void {
  if (quarter < POINT) {
    for (let at = start; at < end; at += POINT)
      inline.always(storeRotated(at, v128.load(at), v128.load(at, 16), spectrum + at / 2));
    return;
  }
  forwardStage(start, end, quarter, roots);
  const step = end - start > CACHED ? quarter : end - start;
  for (let at = start; at < end; at += step)
    filterStages(at, at + step, quarter / 4, nextRoots(roots, quarter), spectrum);
  inverseStage(start, end, quarter, roots);
}

/** Convolves the points from address 0 to `end` with the signal whose transform, one complex number a point, is at `spectrum`. */
export function filter(end: usize, roots: usize, spectrum: usize): void {
  filterStages(0, end, end / 4, roots, spectrum);
}

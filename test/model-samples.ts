import { spawnSync } from 'node:child_process';
import { dataset, Random } from '../packages/core/dist/index.js';

type Columns = Record<string, ArrayLike<number>>;

/** Rows whose labels do not overlap, unless `horizon` says so. */
export function rowsOf(
  X: Columns,
  y: ArrayLike<number>,
  { weight, horizon = 0 }: { weight?: ArrayLike<number>; horizon?: number } = {},
) {
  const t0 = Array.from(y, (_, row) => row);
  const data = dataset({ X, y, t0, t1: t0.map((start) => start + horizon) });
  return weight ? data.withWeight(weight) : data;
}

/** Standard normal features `a`, `b` and `noise`, labelled by a function of the first two. */
export function labelledBy(label: (a: number, b: number, random: Random) => number, length: number, seed = 1) {
  const random = new Random(seed);
  const [a, b, noise] = [0, 1, 2].map(() => Float64Array.from({ length }, () => random.normal()));
  return rowsOf(
    { a, b, noise },
    a.map((value, row) => label(value, b[row], random)),
  );
}

/** No linear model does better than chance on this. */
export const sameSign = (a: number, b: number) => Math.sign(a * b);

export const shareEqual = (a: Float64Array, b: Float64Array) =>
  a.filter((value, row) => value === b[row]).length / a.length;

/** The share of the variance about zero that the predictions explain. */
export const explained = (predictions: Float64Array, y: Float64Array) =>
  1 -
  y.reduce((sum, value, row) => sum + (value - predictions[row]) ** 2, 0) /
    y.reduce((sum, value) => sum + value ** 2, 0);

/** Runs a module's source in a fresh process, which resolves packages from `folder`. */
export function runModule(source: string, folder: URL | string, flags: string[] = []) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('TF_')));
  const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, '--input-type=module', '-e', source], {
    cwd: folder,
    env,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

import { dot, solveCholesky, type Vectors } from '@afml/core/linalg';

/** An asset whose pivot is below this share of its diagonal is a combination of the free ones. */
const DEPENDENT = 1e-13;

/**
 * The assets off their bounds, with a Cholesky factor that is updated in O(k²) as they come and go. It factors
 * Σ + c·11ᵀ: under the budget constraint that changes no solution, and it stays definite where Σ alone is singular.
 */
export class FreeSet {
  readonly assets: number[] = [];
  private readonly factor: Float64Array[] = [];
  private readonly shift: number;

  constructor(private readonly covariance: Vectors) {
    const least = covariance.reduce((low, row, i) => (row[i] > 0 ? Math.min(low, row[i]) : low), Infinity);
    this.shift = Number.isFinite(least) ? least : 1;
  }

  /** Returns false, and changes nothing, if the free assets already replicate this one. */
  add(asset: number): boolean {
    const source = this.covariance[asset];
    const row = new Float64Array(this.assets.length + 1);
    this.factor.forEach((other, j) => {
      row[j] = (source[this.assets[j]] + this.shift - dot(other, row)) / other[j];
    });
    const diagonal = source[asset] + this.shift;
    const pivot = diagonal - dot(row, row);
    if (pivot <= DEPENDENT * diagonal) return false;
    row[this.assets.length] = Math.sqrt(pivot);
    this.factor.push(row);
    this.assets.push(asset);
    return true;
  }

  remove(asset: number): void {
    const { factor } = this;
    const position = this.assets.indexOf(asset);
    this.assets.splice(position, 1);
    factor.splice(position, 1);
    // Each later row now reaches one column past the diagonal; a Givens rotation folds that column back in.
    for (let j = position; j < factor.length; j++) {
      const length = Math.hypot(factor[j][j], factor[j][j + 1]);
      const cos = factor[j][j] / length;
      const sin = factor[j][j + 1] / length;
      for (let i = j; i < factor.length; i++) {
        const row = factor[i];
        const first = row[j];
        row[j] = cos * first + sin * row[j + 1];
        row[j + 1] = cos * row[j + 1] - sin * first;
      }
      factor[j] = factor[j].subarray(0, j + 1);
    }
  }

  /** The free weights that minimise ½wᵀΣw − pullᵀw and sum to `budget`. `pull` follows the order of `assets`. */
  solve(pull: readonly number[], budget: number): Float64Array {
    const direction = solveCholesky(this.factor, new Float64Array(pull.length).fill(1));
    const solution = solveCholesky(this.factor, pull);
    let missing = budget;
    let reach = 0;
    solution.forEach((value, k) => {
      missing -= value;
      reach += direction[k];
    });
    return solution.map((value, k) => value + (direction[k] / reach) * missing);
  }
}

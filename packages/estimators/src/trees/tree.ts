/**
 * A decision tree as parallel arrays; node 0 is the root. A row goes to `left[node]` when its value is at most
 * `threshold[node]`, and otherwise to the node after that. A leaf points to itself, under an infinite threshold.
 */
export interface Tree {
  /** Twice the feature's position, plus 1 when missing values go right. */
  test: Int32Array;
  threshold: Float64Array;
  left: Int32Array;
  /** The same number of outputs for every node. */
  value: Float64Array;
  /** The total fall in impurity owed to each feature. */
  gain: Float64Array;
}

/** The question that one node asks. */
export interface Split {
  feature: number;
  /** The last bin on the left. */
  bin: number;
  threshold: number;
  /** Undefined when the node saw no missing value: they then follow the majority. */
  missingLeft: boolean | undefined;
  gain: number;
}

/** Reusable room for a tree while it grows. */
export class TreeBuilder {
  readonly value: Float64Array;
  private readonly test: Int32Array;
  private readonly threshold: Float64Array;
  private readonly left: Int32Array;
  private readonly gain: Float64Array;
  private size = 0;

  constructor(
    maxLeaves: number,
    features: number,
    private readonly outputs: number,
  ) {
    this.test = new Int32Array(2 * maxLeaves);
    this.threshold = new Float64Array(2 * maxLeaves);
    this.left = new Int32Array(2 * maxLeaves);
    this.value = new Float64Array(2 * maxLeaves * outputs);
    this.gain = new Float64Array(features);
  }

  /** Begins a new tree of one leaf. */
  reset(): void {
    this.size = 0;
    this.gain.fill(0);
    this.addLeaf();
  }

  /** Gives a leaf two children, and returns the left one. */
  split(node: number, split: Split, leftRows: number, rightRows: number): number {
    const missingLeft = split.missingLeft ?? leftRows >= rightRows;
    this.test[node] = 2 * split.feature + (missingLeft ? 0 : 1);
    this.threshold[node] = split.threshold;
    this.left[node] = this.size;
    this.gain[split.feature] += Math.max(0, split.gain);
    this.addLeaf();
    this.addLeaf();
    return this.left[node];
  }

  finish(): Tree {
    return {
      test: this.test.slice(0, this.size),
      threshold: this.threshold.slice(0, this.size),
      left: this.left.slice(0, this.size),
      value: this.value.slice(0, this.size * this.outputs),
      gain: this.gain.slice(),
    };
  }

  private addLeaf(): void {
    const node = this.size++;
    this.test[node] = 0;
    this.threshold[node] = Infinity;
    this.left[node] = node;
  }
}

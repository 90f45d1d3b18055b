import type { Tree } from '../trees/tree.js';

// Sizes of the structs that XGBoost 0.7 writes, in the order of the file.
const LEARNER_BYTES = 136;
const ENSEMBLE_BYTES = 160;
const TREE_BYTES = 148;
const NODE_BYTES = 20;
const STATISTICS_BYTES = 16;

function readTree(view: DataView, start: number, count: number): Tree {
  const tree: Tree = {
    left: new Int32Array(count),
    right: new Int32Array(count),
    feature: new Int32Array(count),
    missingGoesLeft: new Uint8Array(count),
    value: new Float64Array(count),
    gain: new Float32Array(count),
  };
  for (let node = 0; node < count; node++) {
    const at = start + node * NODE_BYTES;
    tree.left[node] = view.getInt32(at + 4, true);
    tree.right[node] = view.getInt32(at + 8, true);
    tree.value[node] = view.getFloat32(at + 16, true);
    if (tree.left[node] < 0) continue;
    const split = view.getUint32(at + 12, true);
    tree.feature[node] = split & 0x7fffffff;
    tree.missingGoesLeft[node] = split >>> 31;
    tree.gain[node] = view.getFloat32(start + count * NODE_BYTES + node * STATISTICS_BYTES, true);
  }
  return tree;
}

/** The trees of a saved model, by round and, within a round, by class. */
export function readTrees(bytes: Uint8Array): Tree[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const afterText = (start: number): number => start + 8 + view.getUint32(start, true);
  // The names of the objective and of the booster come between the first two structs.
  let at = afterText(afterText(LEARNER_BYTES));
  const length = view.getInt32(at, true);
  at += ENSEMBLE_BYTES;
  return Array.from({ length }, () => {
    const count = view.getInt32(at + 4, true);
    const start = at + TREE_BYTES;
    at = start + count * (NODE_BYTES + STATISTICS_BYTES);
    return readTree(view, start, count);
  });
}

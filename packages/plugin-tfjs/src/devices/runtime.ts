import type * as core from '@tensorflow/tfjs-core';
import type { BackendName } from './names.js';

export type Tf = typeof core;

/** How TensorFlow.js is loaded in Node, or in a browser. */
export interface Runtime {
  loadCore(): Promise<Tf>;
  /** The backends that can exist here. Each function starts one, or throws the reason why it cannot. */
  starters: Partial<Record<BackendName, (tf: Tf) => Promise<void>>>;
}

/** TensorFlow.js reports a failure by returning false. */
export async function select(tf: Tf, registered: string): Promise<void> {
  if (!(await tf.setBackend(registered))) throw new Error('it failed to start');
}

import type { Tensor2D, TensorContainer } from '@tensorflow/tfjs-core';
import type { BackendName } from './names.js';
import type { Tf } from './runtime.js';

/** A started backend. */
export class Device {
  constructor(
    readonly tf: Tf,
    readonly name: BackendName,
    private readonly registered: string,
  ) {}

  /** Runs `work` on this backend, disposes of the tensors that it does not return, and restores the caller's backend. */
  run<Result extends TensorContainer>(work: () => Result): Result {
    const { tf, registered } = this;
    const previous = tf.getBackend();
    if (previous === registered) return tf.tidy(work);
    // Switching to a backend that has started takes effect at once.
    void tf.setBackend(registered);
    try {
      return tf.tidy(work);
    } finally {
      void tf.setBackend(previous);
    }
  }

  /** A·B, with either transposed. The WASM backend has a fast kernel only for the plain product. */
  multiply(a: Tensor2D, b: Tensor2D, transposed: 'first' | 'second'): Tensor2D {
    const { tf } = this;
    if (this.name !== 'wasm') return tf.matMul(a, b, transposed === 'first', transposed === 'second');
    return transposed === 'first' ? tf.matMul(tf.transpose(a), b) : tf.matMul(a, tf.transpose(b));
  }
}

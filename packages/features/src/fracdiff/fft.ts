import { kernelBytes } from '#kernel';

/** Real weights keep the real and imaginary parts apart, so the kernel's two complex lanes carry four real signals. */
export const SIGNALS = 4;
export const LARGEST_SIZE = 4 ** 11;

/** Larger workspaces are left to the garbage collector, as WASM memory never shrinks. */
const LARGEST_KEPT = 4 ** 8;
const PAGE_BYTES = 65_536;

interface Kernel {
  memory: WebAssembly.Memory;
  forward(end: number, roots: number): void;
  filter(end: number, roots: number, spectrum: number): void;
}

interface Workspace {
  kernel: Kernel;
  points: Float64Array;
  spectrum: Float64Array;
  roots: Float64Array;
}

let compiled: WebAssembly.Module | undefined;
const workspaces = new Map<number, Workspace>();

function fillRoots(roots: Float64Array, size: number): void {
  for (let stage = size, k = 0; stage >= 4; stage /= 4) {
    for (let j = 0; j < stage / 4; j++) {
      for (let power = 1; power <= 3; power++) {
        const angle = (-2 * Math.PI * j * power) / stage;
        roots[k++] = Math.cos(angle);
        roots[k++] = Math.sin(angle);
      }
    }
  }
}

function createWorkspace(size: number): Workspace {
  compiled ??= new WebAssembly.Module(Uint8Array.from(kernelBytes));
  const kernel = new WebAssembly.Instance(compiled).exports as unknown as Kernel;
  const doubles = (SIGNALS + 4) * size;
  kernel.memory.grow(Math.ceil((doubles * Float64Array.BYTES_PER_ELEMENT) / PAGE_BYTES));
  const all = new Float64Array(kernel.memory.buffer, 0, doubles);
  const workspace = {
    kernel,
    points: all.subarray(0, SIGNALS * size),
    spectrum: all.subarray(SIGNALS * size, (SIGNALS + 2) * size),
    roots: all.subarray((SIGNALS + 2) * size),
  };
  fillRoots(workspace.roots, size);
  if (size <= LARGEST_KEPT) workspaces.set(size, workspace);
  return workspace;
}

/**
 * A circular convolution with `weights`, of a size that is a power of four. Write the signals interleaved into `points`,
 * and `run` replaces them by the results. It is valid until the next call.
 */
export function circularFilter(weights: Float64Array, size: number): { points: Float64Array; run(): void } {
  const { kernel, points, spectrum, roots } = workspaces.get(size) ?? createWorkspace(size);
  points.fill(0);
  for (let k = 0; k < weights.length; k++) points[SIGNALS * k] = weights[k] / size;
  kernel.forward(points.byteLength, roots.byteOffset);
  for (let k = 0; k < spectrum.length; k++) spectrum[k] = points[2 * k];
  return { points, run: () => kernel.filter(points.byteLength, roots.byteOffset, spectrum.byteOffset) };
}

import { readLibraryFiles } from '#runtime';

/** The part of the Emscripten module that is used. A heap view is replaced whenever the memory grows. */
export interface Instance {
  readonly HEAPU8: Uint8Array;
  readonly HEAPF32: Float32Array;
  _malloc(bytes: number): number;
  _free(address: number): void;
  _create_model(features: number, labels: number, rows: number, columns: number): number;
  _train_full_model(model: number, rounds: number): void;
  _save_model(model: number): number;
  _get_file_content(address: number, bytes: number): void;
  ccall(name: string, returns: null, types: string[], values: (number | string)[]): void;
}

type Glue = (module: object, require: () => void, self: object, dateNow: () => number) => void;

let library: { glue: Glue; binary: WebAssembly.Module };

/**
 * Compiles the library, once. Its script is wrapped in a function rather than imported, because an import would start
 * one shared instance that prints warnings and installs an `uncaughtException` handler.
 */
export async function loadLibrary(): Promise<void> {
  if (library) return;
  const { glue, binary } = await readLibraryFiles();
  library = {
    glue: new Function('module', 'require', 'self', 'dateNow', glue) as Glue,
    binary: await WebAssembly.compile(binary),
  };
}

const ignore = (): void => {};

/**
 * A new instance, for one fit. WebAssembly memory never shrinks, and this build cannot unwind after an exception, so
 * dropping the instance is the only way to free everything.
 */
export function createInstance(): Instance {
  const settings = {
    // Under this name the script touches neither the process nor the page.
    ENVIRONMENT: 'SHELL',
    print: ignore,
    printErr: ignore,
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): WebAssembly.Exports {
      const instance = new WebAssembly.Instance(library.binary, imports);
      receive(instance);
      return instance.exports;
    },
  };
  let instance: unknown;
  // The script begins with `Module = module.exports = {}`, which is the one chance to configure it.
  const module = {
    set exports(fresh: object) {
      instance = Object.assign(fresh, settings);
    },
  };
  // Without `dateNow` it has no steady clock, and XGBoost's timers abort.
  library.glue(module, ignore, {}, () => performance.now());
  return instance as Instance;
}

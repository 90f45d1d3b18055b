import { float64Backend, type Note, type TensorBackend } from '@afml/core';
import { InvalidArgumentError } from 'commander';

/** `tfjs:wasm` names the backend `wasm` of the plugin `@afml/plugin-tfjs`. */
export interface BackendFlag {
  backend?: string;
}

interface BackendPlugin {
  backend(options: BackendFlag): Promise<TensorBackend & { passedOver: readonly Note[] }>;
}

export function backendArgument(text: string): BackendFlag {
  const match = /^tfjs(?::(.+))?$/.exec(text);
  if (match) return { backend: match[1] };
  throw new InvalidArgumentError('Give tfjs for the best one installed, or name one, as in tfjs:node or tfjs:wasm.');
}

/** The backend that the flag asks for, with notes that say which was taken and why. */
export async function openBackend(
  flag: BackendFlag | undefined,
  comparing = false,
): Promise<{ backend: TensorBackend; notes: Note[] }> {
  if (!flag) return { backend: float64Backend, notes: [] };
  const { loadPlugins } = await import('@afml/plugins/node');
  const [plugin] = (await loadPlugins(['@afml/plugin-tfjs'])).plugins;
  const backend = await (plugin as unknown as BackendPlugin).backend(flag);
  const comparison = comparing ? ' The comparison’s many small ones stay in float64.' : '';
  const message = `The allocation’s products ran on ${backend.name}, in ${backend.precision}.${comparison}`;
  return { backend, notes: [...backend.passedOver, { code: 'backend', message }] };
}

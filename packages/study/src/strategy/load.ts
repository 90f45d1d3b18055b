import { type AnyComponentClass, containerId, decodeContainer, readyComponents, unpack } from '@afml/core';
import { studyCatalog } from '../catalog.js';
import type { FrozenStrategy, StrategyInfo, StrategyParts } from './frozen.js';
import { StrategyStream, type StreamOptions } from './stream.js';

export interface Strategy extends StrategyParts {
  readonly info: StrategyInfo;
  /** Needed before `stream` only when a plugin has a library to load. */
  ready(): Promise<this>;
  stream(options?: StreamOptions): StrategyStream;
}

/** What a strategy is and which plugins it needs, without building it. `file` names it in errors. */
export const strategyInfo = (bytes: Uint8Array, file?: string): StrategyInfo =>
  decodeContainer<FrozenStrategy>(bytes, 'strategy', file).info;

/**
 * A strategy from the bytes of `strategy.afml`. It imports nothing: pass the components of any plugin that it needs.
 *
 * @example const signals = loadStrategy(bytes).stream().push(ticks);
 */
export function loadStrategy(
  bytes: Uint8Array,
  { components }: { components?: Iterable<AnyComponentClass> } = {},
): Strategy {
  const { info, parts: packed } = decodeContainer<FrozenStrategy>(new Uint8Array(bytes), 'strategy');
  const parts = unpack<StrategyParts>(packed, studyCatalog(components));
  const id = containerId(bytes);
  return {
    ...parts,
    info,
    async ready() {
      await readyComponents(parts);
      return this;
    },
    stream: (options) => new StrategyStream({ id, info, parts }, options),
  };
}

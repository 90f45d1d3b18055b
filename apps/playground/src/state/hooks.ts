import type { StudyResult } from '@afml/study';
import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { StudyRequest } from '../engine/protocol.js';
import { useQuery } from '../engine/use-query.js';
import type { Schemas } from '../forms/schema.js';
import type { StageRequest } from '../worker/stages.js';
import { requestOf, signatureOf, type State, useStore } from './store.js';

/** Some parts of the state. The component is drawn again only when one of them changes. */
export function useParts<Key extends keyof State>(...keys: Key[]): Pick<State, Key> {
  return useStore(useShallow((state) => Object.fromEntries(keys.map((key) => [key, state[key]])) as Pick<State, Key>));
}

export function useRequest(): StudyRequest | undefined {
  const parts = useParts('market', 'upload', 'study', 'plugin');
  return useMemo(() => requestOf(parts), [parts]);
}

export function useStageRequest(): StageRequest | undefined {
  const request = useRequest();
  const shown = useParts('trial', 'instrument');
  return request && { ...request, ...shown };
}

/** The last run's result, and whether the settings have moved on since. */
export function useResult(): { result?: StudyResult; isStale: boolean } {
  const { finished } = useParts('finished');
  return { result: finished?.result, isStale: signatureOf(useRequest()) !== finished?.signature };
}

let latestSchemas: Schemas | undefined;

/** Asked of the other worker, and remembered between views, so that the forms never wait for a study. */
export function useSchemas(): Schemas | undefined {
  const { data } = useQuery('tools', 'describeComponents', useParts('plugin'));
  return (latestSchemas = data ?? latestSchemas);
}

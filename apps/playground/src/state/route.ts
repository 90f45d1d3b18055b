import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** The parts of an address such as "#/study/labels". Routes live in the fragment, so any static host serves them. */
export function useRoute(): (string | undefined)[] {
  return useSyncExternalStore(subscribe, () => location.hash)
    .split('?')[0]
    .split('/')
    .slice(1);
}

import { update, useStore } from '../state/store.js';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function apply(): void {
  const theme = useStore.getState().theme ?? (prefersDark.matches ? 'dark' : 'light');
  if (document.documentElement.dataset.theme !== theme) document.documentElement.dataset.theme = theme;
}

/** Keeps the page in the system's theme, until the user chooses one. */
export function followTheme(): void {
  apply();
  prefersDark.addEventListener('change', apply);
  useStore.subscribe(apply);
}

export const switchTheme = (): void =>
  update({ theme: document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark' });

export function onThemeChange(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

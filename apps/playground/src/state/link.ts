import { settingsSchema, type Settings } from './settings.js';
import { update, useStore } from './store.js';

const PARAMETER = 'settings';

/** The settings ride in the fragment, which a browser never sends to a server. */
export function linkToSettings(): string {
  const query = new URLSearchParams({ [PARAMETER]: JSON.stringify(settingsSchema.parse(useStore.getState())) });
  return new URL(`${location.hash || '#/'}?${query}`, location.href).href;
}

function settingsIn(text: string): Settings | undefined {
  try {
    return settingsSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Takes the settings from the address, if it has any, and leaves it without them. Says whether they were taken. */
export function followLink(): boolean {
  const [route, query] = location.hash.split('?');
  const text = new URLSearchParams(query).get(PARAMETER);
  if (text === null) return false;
  history.replaceState(null, '', route);
  const settings = settingsIn(text);
  if (!settings) {
    update({ notice: 'The link is damaged, so your own settings were kept. Ask for it again, whole.' });
    return false;
  }
  const replaced = settingsSchema.parse(useStore.getState());
  const needsFile = settings.market.kind === 'files';
  const notice = `These settings came from a link.${needsFile ? ' It holds no data: drop the file that they were made for.' : ''}`;
  update({ ...settings, notice, replaced, runsOnChange: false });
  return true;
}

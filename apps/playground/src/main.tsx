import { chartStyles } from '@afml/study/charts';
import { createRoot } from 'react-dom/client';
import { App } from './shell/app.js';
import { followTheme } from './shell/theme.js';
import { runOnChanges, runStudy } from './state/actions.js';
import { followLink } from './state/link.js';
import { restoreAndKeep } from './state/persistence.js';
import { useStore } from './state/store.js';
import './styles/index.css';

document.head.prepend(Object.assign(document.createElement('style'), { textContent: chartStyles }));

await restoreAndKeep();
followTheme();
runOnChanges();
addEventListener('hashchange', followLink);
const isNew = followLink() || useStore.getState().history.length === 0;
createRoot(document.getElementById('root') as HTMLElement).render(<App />);

// The example's own trials must count too. On real data a run is the user's to start, since it raises their count.
if (isNew && useStore.getState().market.kind === 'synthetic') void runStudy();

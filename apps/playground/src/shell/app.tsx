import { type ComponentType, lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { ExportDialog } from '../export/export-dialog.js';
import { ShareDialog } from '../export/share-dialog.js';
import { useRoute } from '../state/route.js';
import { update, useStore } from '../state/store.js';
import { Icon, IconButton } from '../ui/icons.js';
import { PortfolioView } from '../views/portfolio.js';
import { RiskView } from '../views/risk.js';
import { StudyView } from '../views/study/study-view.js';
import { TradingRulesView } from '../views/trading-rules.js';
import { Boundary } from './boundary.js';
import { StatusBar } from './status-bar.js';
import { switchTheme } from './theme.js';

const VIEWS: { id: string; title: string; View: ComponentType }[] = [
  { id: 'study', title: 'Study', View: StudyView },
  { id: 'portfolio', title: 'Portfolio', View: PortfolioView },
  { id: 'rules', title: 'Trading rules', View: TradingRulesView },
  { id: 'risk', title: 'Strategy risk', View: RiskView },
  // The editor is large, so it is fetched when first opened.
  {
    id: 'plugin',
    title: 'Plugin',
    View: lazy(async () => ({ default: (await import('../views/plugin/plugin-view.js')).PluginView })),
  },
];

function PageNotice(): ReactNode {
  const notice = useStore((state) => state.notice);
  const replaced = useStore((state) => state.replaced);
  const dismissed = { notice: undefined, replaced: undefined };
  if (!notice) return null;
  return (
    <div className="page-notice" role="status">
      <span>{notice}</span>
      {replaced && <button onClick={() => update({ ...replaced, ...dismissed })}>Restore mine</button>}
      <IconButton icon="close" label="Dismiss" onClick={() => update(dismissed)} />
    </div>
  );
}

export function App(): ReactNode {
  const [id] = useRoute();
  const [dialog, setDialog] = useState<'export' | 'share'>();
  const current = VIEWS.find((view) => view.id === id) ?? VIEWS[0];
  useEffect(() => void (document.title = `${current.title} · afml playground`), [current]);
  const close = (): void => setDialog(undefined);
  return (
    // A file dropped where nothing takes it would make the browser leave the page.
    <div className="app" onDragOver={(event) => event.preventDefault()} onDrop={(event) => event.preventDefault()}>
      <button className="skip" onClick={() => document.querySelector('main')?.focus()}>
        Skip to the content
      </button>
      <header className="top">
        <span className="brand">
          <img src="./icon.svg" alt="" width={22} height={22} />
          afml <span>playground</span>
        </span>
        <nav aria-label="Views">
          {VIEWS.map((view) => (
            <a key={view.id} href={`#/${view.id}`} aria-current={view === current ? 'page' : undefined}>
              {view.title}
            </a>
          ))}
        </nav>
        <div className="top-actions">
          <button className="quiet" onClick={() => setDialog('share')}>
            <Icon name="link" /> Share
          </button>
          <button className="quiet" onClick={() => setDialog('export')}>
            <Icon name="download" /> Export
          </button>
          <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
        </div>
      </header>
      <PageNotice />
      <main tabIndex={-1}>
        <Boundary key={current.id}>
          <Suspense>
            <current.View />
          </Suspense>
        </Boundary>
      </main>
      <StatusBar />
      {dialog === 'export' && <ExportDialog onClose={close} />}
      {dialog === 'share' && <ShareDialog onClose={close} />}
    </div>
  );
}

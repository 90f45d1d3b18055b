import { type ReactNode, useRef } from 'react';

interface WorkspaceProps {
  title: string;
  intro: string;
  settings: ReactNode;
  /** On a narrow screen the results come first, unless this is set. */
  settingsFirst?: boolean;
  children: ReactNode;
}

/** Every view's frame: settings at the side, and what follows from them beside. */
export function Workspace({ title, intro, settings, settingsFirst, children }: WorkspaceProps): ReactNode {
  const side = useRef<HTMLElement>(null);
  return (
    <div className={`workspace${settingsFirst ? ' settings-first' : ''}`}>
      <aside ref={side} className="settings" aria-label="Settings">
        <h1>{title}</h1>
        <p className="intro">{intro}</p>
        {settings}
      </aside>
      <div className="results">
        {!settingsFirst && (
          <button className="to-settings" onClick={() => side.current?.scrollIntoView()}>
            Go to the settings
          </button>
        )}
        {children}
      </div>
    </div>
  );
}

/** A grid of cards, dimmed while what they show is not what the settings say. */
export function Cards({ isStale = false, children }: { isStale?: boolean; children: ReactNode }): ReactNode {
  return <div className={`cards${isStale ? ' stale' : ''}`}>{children}</div>;
}

interface CardProps {
  title: string;
  caption?: ReactNode;
  wide?: boolean;
  controls?: ReactNode;
  children: ReactNode;
}

export function Card({ title, caption, wide, controls, children }: CardProps): ReactNode {
  return (
    <section className={`card${wide ? ' wide' : ''}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {controls}
      </header>
      {children}
      {caption && <p className="caption">{caption}</p>}
    </section>
  );
}

export function Stats({ items }: { items: [label: string, value: string, detail?: string][] }): ReactNode {
  return (
    <dl className="stats wide">
      {items.map(([label, value, detail]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className="figure">{value}</dd>
          {detail && <dd className="muted">{detail}</dd>}
        </div>
      ))}
    </dl>
  );
}

/** On a narrow screen each row becomes a block of named values, so that nothing scrolls sideways. */
export function Table({ head, rows, text = 1 }: { head: string[]; rows: ReactNode[][]; text?: number }): ReactNode {
  const kind = (column: number): string | undefined => (column < text ? undefined : 'number');
  return (
    <table>
      <thead>
        <tr>
          {head.map((name, column) => (
            <th key={name} scope="col" className={kind(column)}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column} className={kind(column)} data-name={head[column]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

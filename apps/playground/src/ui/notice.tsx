import type { AfmlError, Note } from '@afml/core';
import type { ReactNode } from 'react';

interface Props {
  tone?: 'info' | 'error';
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'info', action, children }: Props): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <p>{children}</p>
      {action}
    </div>
  );
}

const PASSING = new Set(['cancelled', 'worker', 'io']);

/** An error's own message. One that may not recur comes with a way to try again. */
export function Problem({
  error,
  retry,
  action,
}: {
  error?: AfmlError;
  retry?(): void;
  action?: ReactNode;
}): ReactNode {
  if (!error) return null;
  const again = retry && PASSING.has(error.code) && <button onClick={retry}>Try again</button>;
  return (
    <Notice tone={error.code === 'cancelled' ? 'info' : 'error'} action={again || action}>
      {error.message}
    </Notice>
  );
}

export function Notes({ notes }: { notes?: readonly Note[] }): ReactNode {
  if (!notes?.length) return null;
  return (
    <section className="card wide">
      <h2>Notes</h2>
      <ul className="notes">
        {[...new Set(notes.map(({ message }) => message))].map((message) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
    </section>
  );
}

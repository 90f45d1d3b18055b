import { type ReactNode, useState } from 'react';
import { linkToSettings } from '../state/link.js';
import { Dialog } from '../ui/controls.js';

export function ShareDialog({ onClose }: { onClose(): void }): ReactNode {
  const [link] = useState(linkToSettings);
  const [outcome, setOutcome] = useState('');
  // A page served without HTTPS has no clipboard.
  const copy = async (): Promise<void> => navigator.clipboard.writeText(link);
  return (
    <Dialog title="Share these settings" onClose={onClose}>
      <p className="muted">
        The link holds the settings of every view. It holds none of your files, trials or plugin code.
      </p>
      <div className="share">
        <input type="text" readOnly aria-label="Link" value={link} onFocus={({ target }) => target.select()} />
        <button
          className="primary"
          onClick={() =>
            void copy().then(
              () => setOutcome('Copied.'),
              () => setOutcome('The browser would not copy it. Select the link and copy it yourself.'),
            )
          }
        >
          Copy
        </button>
      </div>
      <p role="status">{outcome}</p>
    </Dialog>
  );
}

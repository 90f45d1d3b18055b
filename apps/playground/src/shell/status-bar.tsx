import type { ReactNode } from 'react';
import { type EngineName, engines, useActivities } from '../engine/engines.js';
import { Icon } from '../ui/icons.js';

/** What the workers are doing, with the means to stop them. */
export function StatusBar(): ReactNode {
  const activities = useActivities();
  const busy = (Object.keys(engines) as EngineName[]).filter((name) => activities[name]);
  const activity = busy.map((name) => activities[name]).at(-1);
  const { done = 0, total = 0 } = activity ?? {};
  return (
    <footer className="status" data-state={activity ? 'busy' : 'ready'}>
      {activity ? (
        <div className="activity">
          <progress
            aria-label={activity.stage}
            max={total > 1 ? total : undefined}
            value={total > 1 ? done : undefined}
          />
          <span role="status">{activity.stage}</span>
          {total > 1 && <span className="muted">{Math.round((100 * done) / total)}%</span>}
          <button className="small" onClick={() => busy.forEach((name) => engines[name].cancel())}>
            Cancel
          </button>
        </div>
      ) : (
        <span className="muted">Ready</span>
      )}
      <span className="privacy muted">
        <Icon name="lock" /> Your data never leaves this page
      </span>
    </footer>
  );
}

import type { ReactNode } from 'react';

const PATHS = {
  add: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  close: 'm4 4 8 8M12 4l-8 8',
  check: 'm3 8.5 3.5 3.5L13 4.5',
  question: 'M5.5 6a2.5 2.5 0 1 1 3.8 2.1C8.5 8.6 8 9 8 10M8 13v.01',
  reset: 'M3 8a5 5 0 1 0 1.6-3.7L3 6M3 2.5V6h3.5',
  play: 'M4.5 3v10l8.5-5z',
  stop: 'M4 4h8v8H4z',
  link: 'm6.5 9.5 3-3M7.5 4.5l1-1a2.8 2.8 0 0 1 4 4l-1 1M8.5 11.5l-1 1a2.8 2.8 0 0 1-4-4l1-1',
  download: 'M8 2.5V10M5 7l3 3 3-3M3 13h10',
  upload: 'M8 10V2.5M5 5.5l3-3 3 3M3 13h10',
  theme: 'M13.5 9.5a5.8 5.8 0 1 1-7-7 4.9 4.9 0 0 0 7 7',
  lock: 'M4 7.5h8V13H4zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): ReactNode {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

import type { ReactNode } from 'react';
import { Icon } from '../ui/icons.js';
import { download } from './download.js';

export function ReportButton({ file, render }: { file: string; render(): string }): ReactNode {
  return (
    <button onClick={() => download(file, render())}>
      <Icon name="download" /> Download this report
    </button>
  );
}

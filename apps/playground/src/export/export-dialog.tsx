import type { AfmlError } from '@afml/core';
import type { StudyResult } from '@afml/study';
import { renderReport } from '@afml/study/report';
import { type ReactNode, useState } from 'react';
import { engines } from '../engine/engines.js';
import type { StudyRequest } from '../engine/protocol.js';
import { fetchSp500, SP500_FILE } from '../engine/sp500.js';
import { PLUGIN_FILE, wholeStudy } from '../engine/whole-study.js';
import { useRequest, useResult } from '../state/hooks.js';
import { Dialog } from '../ui/controls.js';
import { Icon } from '../ui/icons.js';
import { Notice, Problem } from '../ui/notice.js';
import { download } from './download.js';

interface Export {
  file: string;
  detail: string;
  /** Absent when it cannot be had yet. */
  content?(): BlobPart | Promise<BlobPart>;
}

/** After a run, the study has its automatic settings written out, so that it outlasts a change of defaults. */
function exportsOf(request: StudyRequest, result: StudyResult | undefined): Export[] {
  const { market, plugin } = request;
  const study = result?.study ?? wholeStudy(request);
  const all: (Export | false)[] = [
    {
      file: 'report.html',
      detail: result ? 'The verdict and every chart, in one file that works offline' : 'Run the study first',
      content: result && (() => renderReport(result)),
    },
    {
      file: 'study.json',
      detail: 'The study, for the command line',
      content: () => `${JSON.stringify(study, null, 2)}\n`,
    },
    {
      file: 'study.ts',
      detail: 'The same study as TypeScript',
      content: () => engines.tools.call('studyAsTypeScript', study),
    },
    plugin !== undefined && { file: PLUGIN_FILE, detail: 'Your plugin, which the study uses', content: () => plugin },
    market.kind === 'sp500' && { file: SP500_FILE, detail: 'The data that the study names', content: fetchSp500 },
    market.kind !== 'synthetic' && {
      file: 'ledger.zip',
      detail: 'Your trials. Unzip it beside the study, and they count there too',
      content: () => engines.tools.call('exportLedger', { market }),
    },
  ];
  return all.filter((each) => each !== false);
}

export function ExportDialog({ onClose }: { onClose(): void }): ReactNode {
  const request = useRequest();
  const { result, isStale } = useResult();
  const [error, setError] = useState<AfmlError>();
  const save = async ({ file, content }: Export): Promise<void> => content && download(file, await content());
  return (
    <Dialog title="Export the study" onClose={onClose}>
      <Problem error={error} />
      {!request && <Notice>The study has no data yet.</Notice>}
      <ul className="exports">
        {request &&
          exportsOf(request, isStale ? undefined : result).map((each) => (
            <li key={each.file}>
              <button disabled={!each.content} onClick={() => void save(each).catch(setError)}>
                <Icon name="download" />
                <strong>{each.file}</strong>
                <span className="muted">{each.detail}</span>
              </button>
            </li>
          ))}
      </ul>
      <p className="muted">
        In a folder with these files{request?.market.kind === 'files' && ' and your data'}, run{' '}
        <code>afml run study.json</code>.
        {request?.market.kind === 'synthetic' &&
          ' On a synthetic market it counts only that study’s own trials, so its DSR is that of a first run here.'}
      </p>
    </Dialog>
  );
}

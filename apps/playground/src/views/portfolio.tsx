import type { AfmlError, WrittenSpec } from '@afml/core';
import type { WalkForwardResult } from '@afml/portfolio';
import { allocationFigures } from '@afml/study/charts';
import { renderAllocationReport } from '@afml/study/report';
import { type ReactNode, useMemo, useState } from 'react';
import { engines } from '../engine/engines.js';
import type { Options as Values, Upload } from '../engine/protocol.js';
import { useQuery } from '../engine/use-query.js';
import { ReportButton } from '../export/report-button.js';
import { Form } from '../forms/form.js';
import type { Schema } from '../forms/schema.js';
import { Figures } from '../pictures/figures.js';
import { marketName, uploadOf } from '../state/actions.js';
import { useParts, useSchemas } from '../state/hooks.js';
import { update } from '../state/store.js';
import { DropZone, onDroppedFiles, type Option, Options } from '../ui/controls.js';
import { count, percent, twoPlaces } from '../ui/formats.js';
import { Card, Cards, Stats, Table, Workspace } from '../ui/layout.js';
import { Notes, Problem } from '../ui/notice.js';
import { FILE_FORMATS, ReadingOptions } from './reading-options.js';

const DEFAULT_ALLOCATOR = { id: 'hierarchical-risk-parity' };
const SYNTHETIC = 'Synthetic sectors';

const settingsSchema = (walk: Schema): Schema => ({
  properties: { allocator: { componentKinds: ['allocator'], default: DEFAULT_ALLOCATOR }, ...walk.properties },
});

const nameOf = (upload: Upload): string => marketName({ kind: 'files', ...upload });

function ComparisonTable({ comparison }: { comparison: Record<string, WalkForwardResult> }): ReactNode {
  const rows = Object.entries(comparison).map(([method, { summary }]) => [
    method,
    percent(summary.totalReturn),
    percent(summary.annual?.volatility),
    twoPlaces(summary.annual?.sharpe),
    percent(summary.maxDrawdown),
    percent(summary.annual?.turnover),
    twoPlaces(summary.effectiveAssets),
  ]);
  return (
    <Card
      wide
      title="Out of sample, net of costs"
      caption="The chosen method has your options; the others have their defaults."
    >
      <Table
        head={[
          'Method',
          'Total return',
          'Volatility a year',
          'Sharpe a year',
          'Drawdown',
          'Turnover a year',
          'Effective assets',
        ]}
        rows={rows}
      />
    </Card>
  );
}

export function PortfolioView(): ReactNode {
  const { portfolio, panelUpload: upload, upload: studied } = useParts('portfolio', 'panelUpload', 'upload');
  const [refused, setRefused] = useState<{ upload: Upload; error: AfmlError }>();
  const schemas = useSchemas();
  const { allocator = DEFAULT_ALLOCATOR, ...walk } = portfolio;
  const request = { upload, allocator: allocator as unknown as WrittenSpec };
  const allocation = useQuery('tools', 'allocate', request);
  const comparison = useQuery(
    'tools',
    'compare',
    allocation.isPending || allocation.error ? undefined : { ...request, walk: walk as Values },
  );
  const { data } = allocation;
  const figures = useMemo(() => data && allocationFigures(data, comparison.data), [data, comparison.data]);
  const error = allocation.error ?? comparison.error;
  const isStale = allocation.isPending || comparison.isPending || error !== undefined;
  const source = upload ? nameOf(upload) : SYNTHETIC;

  // A file takes over only once it has been read as a panel.
  const open = (next: Upload): void =>
    void engines.tools.call('allocate', { upload: next, allocator: DEFAULT_ALLOCATOR }).then(
      () => choose(next),
      (cause: AfmlError) => setRefused({ upload: next, error: cause }),
    );
  const choose = (next?: Upload): void => {
    setRefused(undefined);
    update({ panelUpload: next });
  };
  const openFiles = (files: File[]): void => open(uploadOf(files));
  const read = refused?.upload ?? upload;

  const options: Option[] = [
    { title: SYNTHETIC, detail: '16 assets in four groups, shuffled', isChosen: !upload, choose: () => choose() },
  ];
  if (studied) {
    const isChosen = upload?.id === studied.id;
    options.push({ title: nameOf(studied), detail: 'From the study', isChosen, choose: () => open(studied) });
  }
  if (upload && upload.id !== studied?.id) {
    options.push({ title: source, detail: 'Your file', isChosen: true, choose: () => choose(upload) });
  }

  const settings = (
    <>
      <Problem error={refused?.error} />
      <Options label="Assets" options={options} />
      <DropZone hint={`Prices of several assets, ${FILE_FORMATS}`} onFiles={openFiles} />

      {schemas && read && <ReadingOptions schemas={schemas} upload={read} error={refused?.error} onChange={open} />}
      {schemas && (
        <Form
          schema={settingsSchema(schemas.walkForward)}
          components={schemas.components}
          value={portfolio}
          error={error}
          onChange={(next) => update({ portfolio: next })}
        />
      )}
      {data && !isStale && (
        <ReportButton
          file="allocation-report.html"
          render={() => renderAllocationReport({ allocation: data, comparison: comparison.data, source })}
        />
      )}
    </>
  );
  return (
    <div onDrop={onDroppedFiles(openFiles)}>
      <Workspace
        title="Portfolio"
        intro="Group assets by how they move, then share risk down the tree, with no matrix to invert."
        settings={settings}
      >
        <Problem error={error} retry={allocation.error ? allocation.retry : comparison.retry} />
        {data && (
          <Cards isStale={isStale}>
            <Stats
              items={[
                ['Assets', count(data.names.length), source],
                ['Effective assets', twoPlaces(data.concentration.effectiveAssets), 'equal holdings as concentrated'],
                ['Largest weight', percent(Math.max(...data.weightVector)), 'of the capital'],
                ['Returns', count(data.observations), 'behind the estimate'],
              ]}
            />
            <Figures figures={figures} />
            {comparison.data && <ComparisonTable comparison={comparison.data} />}
            <Notes notes={[...data.notes, ...Object.values(comparison.data ?? {}).flatMap(({ notes }) => notes)]} />
          </Cards>
        )}
      </Workspace>
    </div>
  );
}

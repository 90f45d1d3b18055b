import type { AfmlError } from '@afml/core';
import { type ReactNode, useMemo } from 'react';
import example from 'virtual:example';
import { useQuery } from '../../engine/use-query.js';
import { Form } from '../../forms/form.js';
import { type Schemas, withEntry } from '../../forms/schema.js';
import { PriceChart } from '../../pictures/price/price-chart.js';
import { marketName, openUpload, uploadOf } from '../../state/actions.js';
import { useParts, useRequest } from '../../state/hooks.js';
import type { Settings } from '../../state/settings.js';
import { update } from '../../state/store.js';
import { DropZone, type Option, Options } from '../../ui/controls.js';
import { closingDay, count, day } from '../../ui/formats.js';
import { Card, Cards, Stats } from '../../ui/layout.js';
import { Notes, Problem } from '../../ui/notice.js';
import { FILE_FORMATS, ReadingOptions } from '../reading-options.js';
import type { PictureProps } from './stage-pictures.js';

export function DataSettings({ schemas, error }: { schemas?: Schemas; error?: AfmlError }): ReactNode {
  const { market, upload, pendingUpload } = useParts('market', 'upload', 'pendingUpload');
  const choose = (chosen: Settings['market']) => () => update({ market: chosen, pendingUpload: undefined });
  const synthetic = market.kind === 'synthetic' ? market.options : example.market;
  const options: Option[] = [
    {
      title: 'Synthetic, with an edge',
      detail: 'A planted trend, hidden in noise',
      isChosen: market.kind === 'synthetic' && 'edge' in synthetic,
      choose: choose({ kind: 'synthetic', options: withEntry(synthetic, 'edge', example.market.edge) }),
    },
    {
      title: 'Synthetic, no edge',
      detail: 'The same, with nothing to find',
      isChosen: market.kind === 'synthetic' && !('edge' in synthetic),
      choose: choose({ kind: 'synthetic', options: withEntry(synthetic, 'edge', undefined) }),
    },
    {
      title: 'S&P 500',
      detail: 'Real daily bars, 2000 to 2020',
      isChosen: market.kind === 'sp500',
      choose: choose({ kind: 'sp500' }),
    },
  ];
  if (upload) {
    const title = marketName({ kind: 'files', ...upload });
    options.push({ title, detail: 'Your file', isChosen: market.kind === 'files', choose: choose({ kind: 'files' }) });
  }
  const read = pendingUpload?.upload ?? (market.kind === 'files' ? upload : undefined);
  return (
    <>
      <Problem error={pendingUpload?.error} retry={() => read && void openUpload(read)} />
      <Options label="Market" options={options} />
      <DropZone
        hint={`Trades, quotes or bars, ${FILE_FORMATS}`}
        onFiles={(files) => void openUpload(uploadOf(files))}
      />

      {schemas && read && (
        <ReadingOptions schemas={schemas} upload={read} error={pendingUpload?.error} onChange={openUpload} />
      )}
      {schemas && !read && market.kind === 'synthetic' && (
        <details className="section">
          <summary>Shape the synthetic market</summary>
          <Form
            schema={schemas.synthetic}
            value={market.options}
            error={error}
            onChange={(next) => update({ market: { ...market, options: next } })}
          />
        </details>
      )}
    </>
  );
}

const KINDS = { ticks: 'Trades', quotes: 'Quotes', bars: 'Bars', panel: 'Closes' };

export function DataPictures({ request, outline }: PictureProps): ReactNode {
  const market = useRequest()?.market;
  const { instrument } = useParts('instrument');
  const { data, isPending, error, retry } = useQuery('study', 'summariseMarket', market && { market, instrument });
  const scene = useMemo(
    () => data && { prices: data.prices, unit: ['ticks', 'quotes'].includes(data.kind) ? 'tick' : 'bar' },
    [data],
  );
  // Without a request the outline has failed, and the view already says why.
  const problem = request && <Problem error={error} retry={retry} />;
  if (!data || !scene || !market) return problem;
  const { time } = data.prices;
  const dayOf = scene.unit === 'tick' ? day : closingDay;
  return (
    <Cards isStale={isPending || error !== undefined}>
      {problem}
      <Stats
        items={[
          [KINDS[data.kind], count(data.rows)],
          ['From', dayOf(time[0])],
          ['To', dayOf(time[time.length - 1])],
          ['Instruments', count(data.instruments.length)],
        ]}
      />
      <Card
        wide
        title={marketName(market)}
        caption={
          scene.unit === 'tick'
            ? 'Every tick as it was read, before any bad print is dropped.'
            : 'Each bar stands at its close, when it became known.'
        }
      >
        <PriceChart scene={scene} height={380} />
      </Card>
      <Notes notes={outline?.notes ?? data.notes} />
    </Cards>
  );
}

import { Exit } from '@afml/core';
import { type ReactNode, useMemo, useState } from 'react';
import { type Query, useQuery } from '../../engine/use-query.js';
import { Figures } from '../../pictures/figures.js';
import { PriceChart } from '../../pictures/price/price-chart.js';
import type { Scene } from '../../pictures/price/prices.js';
import { minimumDFigures, splitFigures } from '../../pictures/stage-figures.js';
import { Picker } from '../../ui/controls.js';
import { closingDay, count, share } from '../../ui/formats.js';
import { Card, Cards, Stats } from '../../ui/layout.js';
import { Notice, Problem } from '../../ui/notice.js';
import type { Outline, StageRequest } from '../../worker/stages.js';
import { RunPictures } from './result-figures.js';

export interface PictureProps {
  /** Absent while the settings are being checked, and when they are at fault. */
  request?: StageRequest;
  outline?: Outline;
}

const LABEL_FIGURES = ['uniqueness'];
const MODEL_FIGURES = ['importance', 'calibration', 'trials'];
const VALIDATION_FIGURES = ['paths', 'sharpes'];

/** A stage's cards, which stay, dimmed, until newer ones replace them. */
function Stage({ query, request, children }: PictureProps & { query: Query<unknown>; children: ReactNode }): ReactNode {
  return (
    <>
      <Problem error={query.error} retry={query.retry} />
      <Cards isStale={!request || query.isPending || query.error !== undefined}>{children}</Cards>
    </>
  );
}

export function BarsPictures({ request, outline }: PictureProps): ReactNode {
  const query = useQuery('study', 'barsPicture', request);
  const scene = useMemo((): Scene | undefined => {
    if (!query.data) return undefined;
    const { bars, tradedFrom } = query.data;
    return {
      prices: bars,
      tradedFrom,
      unit: 'bar',
      panes: bars.volume && [{ name: 'Volume (units a bar)', values: bars.volume }],
    };
  }, [query.data]);
  if (scene?.prices.close.length === 0) return <Notice>No bar was completed. Make the bars smaller.</Notice>;
  return (
    <Stage query={query} request={request}>
      {scene && outline && (
        <>
          <Stats
            items={[
              ['Bars', count(outline.counts.bars)],
              outline.kind === 'ticks'
                ? ['Ticks a bar', count(outline.counts.rows / outline.counts.bars)]
                : ['Made from', 'Your data'],
              ['Traded from', closingDay(scene.tradedFrom ?? NaN)],
            ]}
          />
          <Card
            wide
            title="Candles"
            caption="A hollow candle rose and a solid one fell. Each is stamped when it closed."
          >
            <PriceChart scene={scene} startsClose height={320} />
          </Card>
        </>
      )}
    </Stage>
  );
}

const BET_KEY = { long: 'Long event', short: 'Short event', profit: 'Profit-take', stop: 'Stop-loss', exit: 'Exit' };

export function LabelsPictures({ request }: PictureProps): ReactNode {
  const query = useQuery('study', 'labelsPicture', request);
  const scene = useMemo((): Scene | undefined => {
    if (!query.data) return undefined;
    const { prices, barriers, target } = query.data;
    return {
      prices,
      barriers,
      unit: 'bar',
      panes: [{ name: 'Target (volatility a bar)', values: target, unit: 'percent' }],
    };
  }, [query.data]);
  const exits = query.data?.barriers.exit ?? new Uint8Array(0);
  const shareOf = (exit: number): string => share(exits.filter((each) => each === exit).length / exits.length);
  const key = (
    <ul className="key">
      {Object.entries(BET_KEY).map(([kind, name]) => (
        <li key={kind} className={kind}>
          {name}
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <Stage query={query} request={request}>
        {scene && (
          <>
            {!query.data?.hasSides && (
              <Notice>A classifier calls its sides only once it is fitted, so every bet is shown as a long one.</Notice>
            )}
            <Stats
              items={[
                ['Bets', count(exits.length)],
                ['Took profit', shareOf(Exit.profit)],
                ['Stopped out', shareOf(Exit.stop)],
                ['Ran out of time', shareOf(Exit.time)],
              ]}
            />
            <Card
              wide
              title="Events and barriers"
              controls={key}
              caption="Bets overlap, so only some have a box. Point at any event to see its own."
            >
              <PriceChart scene={scene} startsClose height={320} />
            </Card>
          </>
        )}
      </Stage>
      <RunPictures ids={LABEL_FIGURES} />
    </>
  );
}

export function FeaturesPictures({ request }: PictureProps): ReactNode {
  const query = useQuery('study', 'featuresPicture', request);
  const { data } = query;
  const [chosen, choose] = useState<string>();
  const names = data?.features.map(({ name }) => name) ?? [];
  const place = names.includes(chosen ?? '') ? names.indexOf(chosen ?? '') : names.length - 1;
  const scene = useMemo((): Scene | undefined => {
    if (!data) return undefined;
    const level = { value: data.sadf.criticalValue, label: '95% of random walks' };
    return {
      prices: data.prices,
      unit: 'bar',
      panes: [{ name: 'SADF', values: data.sadf.values, level }, data.features[place]],
    };
  }, [data, place]);
  const figures = useMemo(() => (typeof data?.minimumD === 'object' ? minimumDFigures(data.minimumD) : []), [data]);
  return (
    <Stage query={query} request={request}>
      {data && scene && (
        <Card
          wide
          title="Price, SADF and a feature"
          controls={<Picker label="Feature" names={names} chosen={place} onChange={(next) => choose(names[next])} />}
          caption={`Where SADF, over up to ${data.sadf.window} bars, is above the dashed line, the price is moving explosively.`}
        >
          <PriceChart scene={scene} height={200} />
        </Card>
      )}
      {typeof data?.minimumD === 'string' && <Notice>There is no minimum d to show. {data.minimumD}</Notice>}
      <Figures figures={figures} />
    </Stage>
  );
}

export function ModelPictures(): ReactNode {
  return <RunPictures ids={MODEL_FIGURES} />;
}

export function ValidationPictures({ request }: PictureProps): ReactNode {
  const query = useQuery('study', 'splitsPicture', request);
  const figures = useMemo(() => (query.data?.time.length ? splitFigures(query.data) : []), [query.data]);
  return (
    <>
      <Stage query={query} request={request}>
        {query.data?.time.length === 0 && (
          <Notice>There are no labels to split. Loosen the event filter, or use more data.</Notice>
        )}
        <Figures figures={figures} />
      </Stage>
      <RunPictures ids={VALIDATION_FIGURES} />
    </>
  );
}

import type { StudyResult, Verdict } from '@afml/study';
import { type ReactNode, useMemo } from 'react';
import { ledgerName } from '../../engine/ledger-name.js';
import type { MarketSource } from '../../engine/protocol.js';
import { Figures } from '../../pictures/figures.js';
import { historyFigure } from '../../pictures/stage-figures.js';
import { resetTrials } from '../../state/actions.js';
import { useParts, useRequest, useResult } from '../../state/hooks.js';
import { count, percent, probability, share, significant, twoPlaces } from '../../ui/formats.js';
import { Card, Cards, Stats, Table } from '../../ui/layout.js';
import { Notes } from '../../ui/notice.js';
import { type Tone, VerdictBanner } from '../../ui/verdict-banner.js';
import { ResultFigures, StaleNotice } from './result-figures.js';
import { VERDICTS } from './steps.js';

const TONES: Record<Verdict, Tone> = { edge: 'good', 'no-edge': 'bad', inconclusive: 'unknown' };
const EQUITY = ['equity'];
const EVIDENCE = ['paths', 'drawdown', 'sharpes', 'pbo', 'costs', 'trials', 'failure', 'labels'];
const DEFLATION = ['dsr'];
const MOST_RUNS_LISTED = 12;

function Headlines({ result }: { result: StudyResult }): ReactNode {
  const { sharpe, annualSharpe } = result.walkForward;
  const record = result.evidence?.performance.strategy;
  return (
    <Stats
      items={[
        ['DSR', probability(result.dsr), `PSR ${probability(result.psr)}`],
        annualSharpe === null
          ? ['Sharpe ratio', significant(sharpe), 'a period, net']
          : ['Sharpe ratio', twoPlaces(annualSharpe), 'a year, net'],
        ['Return', percent(record?.totalReturn), `${count(result.walkForward.events)} events`],
        ['Drawdown', percent(record?.drawdown.max), 'at its deepest'],
        ['PBO', share(result.pbo), 'chance of overfitting'],
        ['Trials', count(result.trials), `worth ${count(result.effectiveTrials)} independent`],
      ]}
    />
  );
}

function Runs({ market }: { market: MarketSource }): ReactNode {
  const { history, isRunning } = useParts('history', 'isRunning');
  const ledger = ledgerName(market);
  const runs = useMemo(() => history.filter((run) => run.ledger === ledger), [history, ledger]);
  const figures = useMemo(() => (runs.some(({ dsr }) => dsr !== null) ? [historyFigure(runs)] : []), [runs]);
  if (runs.length === 0) return <ResultFigures ids={DEFLATION} />;
  const rows = runs.map((run, place) => [
    `${place + 1}. ${run.best}`,
    run.market,
    VERDICTS[run.verdict],
    count(run.trials),
    count(run.effectiveTrials),
    probability(run.psr),
    probability(run.dsr),
  ]);
  const isSynthetic = market.kind === 'synthetic';
  return (
    <>
      <Figures figures={figures} />
      <ResultFigures ids={DEFLATION} />
      <Card
        wide
        title="Your runs"
        controls={
          isSynthetic && (
            <button className="small" disabled={isRunning} onClick={() => void resetTrials(market)}>
              Start this market’s count again
            </button>
          )
        }
        caption={
          isSynthetic
            ? 'This synthetic market has a ledger of its own, so nothing tried here counts against real data.'
            : 'A trial counts against every later study of real data that overlaps it in time. This browser keeps the count.'
        }
      >
        <Table
          head={['Best trial', 'Market', 'Verdict', 'Trials', 'Independent', 'PSR', 'DSR']}
          text={3}
          rows={rows.slice(-MOST_RUNS_LISTED).reverse()}
        />
      </Card>
    </>
  );
}

export function VerdictPictures(): ReactNode {
  const { result, isStale } = useResult();
  const market = useRequest()?.market;
  if (!result) return <StaleNotice />;
  const costs = result.instruments.slice(0, 1).map((each) => ({ code: 'costs', message: `Costs: ${each.costs}` }));
  return (
    <>
      <StaleNotice />
      <Cards isStale={isStale}>
        <VerdictBanner
          tone={TONES[result.verdict]}
          headline={VERDICTS[result.verdict]}
          tag={result.synthetic ? 'Synthetic market, not real prices' : undefined}
          summary={result.summary}
          checks={result.checks.map(({ passed, reason }) => ({ passed, text: reason }))}
        />
        {result.evidence && <Headlines result={result} />}
        <ResultFigures ids={EQUITY} />
        {market && <Runs market={market} />}
        <ResultFigures ids={EVIDENCE} />
        <Notes notes={[...costs, ...result.notes]} />
      </Cards>
    </>
  );
}

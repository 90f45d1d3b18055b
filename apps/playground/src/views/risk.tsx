import type { Lever } from '@afml/backtest';
import { leverFigures } from '@afml/study/charts';
import { type ReactNode, useMemo } from 'react';
import { useQuery } from '../engine/use-query.js';
import { Sliders } from '../forms/slider.js';
import { Figures } from '../pictures/figures.js';
import { useParts, useResult } from '../state/hooks.js';
import type { Settings } from '../state/settings.js';
import { update } from '../state/store.js';
import { count, share, significant, twoPlaces } from '../ui/formats.js';
import { Card, Cards, Stats, Table, Workspace } from '../ui/layout.js';
import { Problem } from '../ui/notice.js';
import { VerdictBanner } from '../ui/verdict-banner.js';

const RANGES = {
  precision: { label: 'Precision', help: 'The probability that a bet gains', min: 0.3, max: 0.95, step: 0.005 },
  frequency: { label: 'Frequency', help: 'Bets a year', min: 10, max: 2000, step: 10 },
  gain: { label: 'Gain', help: 'What a winning bet returns; 0.01 is 1%', min: 0.001, max: 0.05, step: 0.0005 },
  loss: { label: 'Loss', help: 'What a losing bet returns', min: -0.05, max: -0.001, step: 0.0005 },
  targetSharpe: {
    label: 'Target Sharpe ratio',
    help: 'Below this, a year, the strategy has failed',
    min: 0,
    max: 3,
    step: 0.1,
  },
  years: { label: 'Years', help: 'How long it is given to prove itself', min: 0.5, max: 10, step: 0.5 },
};

const leverRow = ({ name, value, required, sharpeChange, failureChange }: Lever): string[] => [
  RANGES[name].label,
  significant(value),
  required === null ? 'none would do' : significant(required),
  `+${sharpeChange.toFixed(3)}`,
  `${twoPlaces(100 * failureChange)} points`,
];

const rounded = (bets: Settings['bets']): Settings['bets'] =>
  Object.fromEntries(
    Object.entries(bets).map(([name, value]) => [name, Number(value.toPrecision(4))]),
  ) as Settings['bets'];

export function RiskView(): ReactNode {
  const { bets } = useParts('bets');
  const observed = useResult().result?.evidence?.risk?.strategy;
  const { data: risk, error, retry } = useQuery('tools', 'risk', bets);
  const figures = useMemo(() => risk && leverFigures(risk.curves), [risk]);
  const settings = (
    <>
      <Sliders ranges={RANGES} values={bets} onChange={(next) => update({ bets: next })} />
      {observed && <button onClick={() => update({ bets: rounded(observed) })}>Take the last study’s bets</button>}
    </>
  );
  return (
    <Workspace
      title="Strategy risk"
      intro="Not how much a strategy may lose, but the chance that it is not good enough. Bets are taken as independent, with fixed payouts."
      settings={settings}
    >
      <Problem error={error} retry={retry} />
      {risk && (
        <Cards isStale={error !== undefined}>
          <VerdictBanner
            tone={risk.tooRisky ? 'bad' : 'good'}
            headline={risk.tooRisky ? 'Too risky' : 'Acceptable'}
            summary={`The chance of a Sharpe ratio below ${risk.strategy.targetSharpe} over ${risk.strategy.years} ${risk.strategy.years === 1 ? 'year' : 'years'} is ${share(risk.probabilityOfFailure)}, against a limit of 5%.${risk.sharpe < risk.strategy.targetSharpe ? ' In the long run it falls short of that ratio.' : ''}`}
          />
          <Stats
            items={[
              ['Sharpe ratio', twoPlaces(risk.sharpe), 'implied, a year'],
              ['Break-even precision', share(risk.breakEvenPrecision), 'to make nothing'],
              ['Precision needed', share(risk.requiredPrecision), 'to reach the target'],
              ['Frequency needed', count(risk.requiredFrequency), 'bets a year'],
            ]}
          />
          <Figures figures={figures} />
          <Card wide title="Which lever to pull" caption="Each lever is moved with the other three held still.">
            <Table
              head={['Lever', 'Now', 'Needed for the target', '1% better: Sharpe', '1% better: failure']}
              rows={risk.levers.map(leverRow)}
            />
          </Card>
        </Cards>
      )}
    </Workspace>
  );
}

import { MIN_TRADING_DAYS, type ObservedRisk, type Performance } from '@afml/backtest';
import { valueText } from '../charts/drawing/axis.js';
import {
  closingMoment,
  count,
  formatter,
  moment,
  percent,
  probability,
  share,
  twoPlaces,
} from '../charts/drawing/formats.js';
import type { Content, Markup } from '../charts/drawing/markup.js';
import { rankedTrials } from '../charts/figures/luck.js';
import { LEVER_AXES } from '../charts/figures/risk.js';
import type { Evidence, StudyResult } from '../result/result.js';
import { LEAST_EVENTS } from '../verdict/verdict.js';
import { facts, table } from './page.js';
import { perPeriod } from './verdict.js';

type Measure = [name: string, read: (record: Performance) => string];

const ANNUAL: Measure[] = [
  ['Return a year', ({ annual }) => percent(annual?.return)],
  ['Volatility a year', ({ annual }) => percent(annual?.volatility)],
  ['Sharpe ratio, annualised', ({ annual }) => twoPlaces(annual?.sharpe)],
  ['The same, allowing for serial correlation', ({ annual }) => twoPlaces(annual?.adjustedSharpe)],
];
const PER_PERIOD: Measure[] = [
  ['Volatility per period', (record) => formatter('.3p')(record.perPeriod.volatility)],
  ['Sharpe ratio per period', (record) => perPeriod(record.perPeriod.sharpe)],
];
const SHAPE: Measure[] = [
  ['PSR, before deflation', ({ psr }) => probability(psr)],
  ['Deepest drawdown', ({ drawdown }) => percent(drawdown.max)],
  ['Longest under water, in days', ({ drawdown }) => formatter(',.1f')(drawdown.longest?.days)],
  ['Skewness', ({ skewness }) => twoPlaces(skewness)],
  ['Kurtosis (3 if normal)', ({ kurtosis }) => twoPlaces(kurtosis)],
  ['Correlation with the market', ({ correlation }) => twoPlaces(correlation)],
];
const TRADING: Measure[] = [
  ['Bets', ({ trading }) => count(trading?.bets)],
  ['Bets that gained', ({ trading }) => share(trading?.hitRatio)],
  ['Average position, signed', ({ trading }) => share(trading?.averagePosition)],
  ['Largest position', ({ trading }) => share(trading?.maxPosition)],
  ['Time in the market', ({ trading }) => share(trading?.timeInMarket)],
  ['Traded, in multiples of equity', ({ trading }) => twoPlaces(trading?.turnover)],
];

export function performanceTable({ performance: { strategy, primary, buyAndHold } }: Evidence): Markup {
  const measures: Measure[] = [
    ['Total return', ({ totalReturn }) => percent(totalReturn)],
    ...(strategy.annual ? ANNUAL : PER_PERIOD),
    ...SHAPE,
    ...(strategy.trading ? TRADING : []),
  ];
  const aboutYears = strategy.annual
    ? ''
    : ` With under ${MIN_TRADING_DAYS} trading days, no figure is scaled to a year.`;
  return table({
    title: 'The walk-forward run and what it has to beat',
    caption: `All net of the same costs, over ${count(strategy.periods)} periods of the time grid that all trials share.${aboutYears}`,
    headings: ['Measure', 'Strategy', 'Primary alone', 'Buy and hold'],
    rows: measures.map(([name, read]) => [name, ...[strategy, primary, buyAndHold].map(read)]),
  });
}

export function deflationTable({ psr, dsr, effectiveTrials }: StudyResult, evidence: Evidence): Markup {
  return table({
    title: 'Confidence that the Sharpe ratio is more than luck',
    headings: ['Measure', 'Value'],
    rows: [
      ['PSR, as if this were the only trial', probability(psr)],
      [`DSR, for ${count(effectiveTrials)} independent (in the verdict)`, probability(dsr)],
      ['DSR of the returns less the average exposure (in the verdict)', probability(evidence.hedgedDsr)],
      ['DSR in the paper’s form, on the variance across this study’s trials', probability(evidence.paperDsr)],
    ],
  });
}

const MOST_TRIALS = 50;

/** Without evidence it gives only the events, since too few of them make any return noise. */
export function trialsTable(result: StudyResult): Markup {
  const { search, evidence } = result;
  const shown = rankedTrials(result)
    .slice(0, MOST_TRIALS)
    .map((trial) => search[trial]);
  const isAnnual = Boolean(evidence?.performance.strategy.annual);
  const columns = evidence ? 4 : 2;
  return table({
    title:
      shown.length < search.length
        ? `The best ${shown.length} of ${count(search.length)} trials`
        : 'Trials in this study',
    cards: Boolean(evidence),
    caption: `A trial needs ${LEAST_EVENTS} events out of sample to be judged.`,
    headings: ['Trial', 'Events', 'Net return', isAnnual ? 'Sharpe, annual' : 'Sharpe per period'].slice(0, columns),
    rows: shown.map(({ label, events, totalReturn, sharpe, annualSharpe }) =>
      [label, count(events), percent(totalReturn), isAnnual ? twoPlaces(annualSharpe) : perPeriod(sharpe)].slice(
        0,
        columns,
      ),
    ),
  });
}

export function leversTable({ levers, strategy, observed }: ObservedRisk): Markup {
  return table({
    title: 'Levers of the risk',
    caption: `Measured on ${count(observed.bets)} bets. “Needed” just reaches a Sharpe ratio of ${twoPlaces(strategy.targetSharpe)}, with fixed payouts and the other three held still.`,
    headings: ['Lever', 'Now', 'Needed'],
    rows: levers.map(({ name, value, required }) => {
      const axis = LEVER_AXES[name];
      return [
        axis.label,
        valueText(axis, value),
        required === null ? 'none would do' : required === 0 ? 'any' : valueText(axis, required),
      ];
    }),
  });
}

export function instrumentsTable({ instruments }: StudyResult, { performance: { strategy } }: Evidence): Markup {
  return table({
    title: 'By instrument',
    cards: true,
    caption:
      'Return and drawdown are contributions to the whole portfolio; the share is of its capital, after the last bar.',
    headings: [
      'Instrument',
      'Share',
      'Bets',
      'Net return',
      strategy.annual ? 'Sharpe, annual' : 'Sharpe per bar',
      'Drawdown',
    ],
    rows: instruments.map(({ name, share: held, performance: record }) => [
      name,
      share(held),
      count(record?.trading?.bets),
      percent(record?.totalReturn),
      strategy.annual ? twoPlaces(record?.annual?.sharpe) : perPeriod(record?.perPeriod.sharpe),
      percent(record?.drawdown.max),
    ]),
  });
}

export function dataFacts(result: StudyResult): Content {
  const { data, instruments, synthetic, walkForward } = result;
  const when = (iso: string): string => (data.kind === 'bars' ? closingMoment : moment)(Date.parse(iso));
  const isUniverse = instruments.length > 1;
  return [
    facts([
      [
        'Data',
        `${count(data.rows)} ${synthetic ? 'synthetic ' : ''}${data.kind}${isUniverse ? ` of ${count(instruments.length)} instruments` : ''}`,
      ],
      [
        'Span',
        `${when(data.firstTime)} to ${when(data.lastTime)} UTC${data.kind === 'bars' ? ', from the first bar’s close to the last’s' : ''}`,
      ],
      [
        'Traded from',
        data.tradedFrom
          ? `${closingMoment(Date.parse(data.tradedFrom))} UTC; earlier data only fixes settings and trains`
          : '–',
      ],
      [
        'Sample',
        `${count(result.bars)} bars, ${count(result.labels)} labels, ${count(walkForward.events)} events out of sample`,
      ],
      [
        'Trials',
        `${count(result.search.length)} in this study; ${count(result.trials)} counted on overlapping data, worth ${count(result.effectiveTrials)} independent`,
      ],
      ...(isUniverse ? [] : instruments).map(({ costs }) => ['Costs', costs] as const),
    ]),
    isUniverse &&
      table({
        title: 'Costs',
        headings: ['Instrument', 'Charged'],
        rows: instruments.map(({ name, costs }) => [name, costs]),
        prose: true,
      }),
  ];
}

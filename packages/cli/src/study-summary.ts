import type { Performance } from '@afml/backtest';
import type { Evidence, StudyResult } from '@afml/study';
import { formats } from '@afml/study/charts';
import { formatTable, percent } from './terminal.js';

const MOST_ROWS = 12;
const HEADLINES = { edge: 'EDGE', 'no-edge': 'NO EDGE', inconclusive: 'INCONCLUSIVE' };

const count = (value: number): string => value.toLocaleString('en-US');
const fixed = (value: number | null | undefined, digits: number): string => value?.toFixed(digits) ?? '–';
// Rounded down, as in the verdict's reasons, so that a near miss never prints as the threshold.
const probability = (value: number | null): string => fixed(value && Math.floor(1000 * value) / 1000, 3);

/** A record too short to annualise shows no ratio in a column of annual ones. */
const performanceRow = (name: string, record: Performance | null, isAnnual: boolean): string[] => [
  name,
  percent(record?.totalReturn),
  isAnnual ? fixed(record?.annual?.sharpe, 2) : fixed(record?.perPeriod.sharpe, 4),
  percent(record?.drawdown.max),
];

function limited(header: string[], rows: string[][]): string {
  const table = formatTable([header, ...rows.slice(0, MOST_ROWS)]);
  return rows.length > MOST_ROWS ? `${table}\n… and ${rows.length - MOST_ROWS} more in result.json` : table;
}

function facts(result: StudyResult): string[][] {
  const { data, instruments } = result;
  const dayOf = (iso: string): string => (data.kind === 'bars' ? formats.closingDay : formats.day)(Date.parse(iso));
  const source = `${count(data.rows)} ${data.kind}${instruments.length > 1 ? ` of ${instruments.length} instruments` : ''}`;
  return [
    [
      'Data',
      `${result.synthetic ? 'a synthetic market, not real prices: ' : ''}${source}, ${dayOf(data.firstTime)} to ${dayOf(data.lastTime)}`,
    ],
    [
      'Sample',
      `${count(result.bars)} bars, ${count(result.labels)} labels, ${count(result.walkForward.events)} events out of sample`,
    ],
    [
      'Trials',
      `${result.search.length} in this study; ${count(result.trials)} counted, worth ${count(result.effectiveTrials)} independent`,
    ],
    ...instruments
      .slice(0, 1)
      .map(({ name, costs }) => [
        'Costs',
        instruments.length > 1 ? `${name}: ${costs} (others in result.json)` : costs,
      ]),
    ['Rationale', result.rationale ?? 'none given. Without an economic reason for an edge, trust it less'],
  ];
}

function figures(result: StudyResult, { performance, money }: Evidence): string[] {
  const isAnnual = Boolean(performance.strategy.annual);
  const sharpe = isAnnual ? 'Sharpe/year' : 'Sharpe/period';
  const ranked = result.search.toSorted((a, b) => (b.sharpe ?? -Infinity) - (a.sharpe ?? -Infinity));
  const breakEven = performance.strategy.shortfall?.breakEvenBps;
  return [
    formatTable([
      ['Walk-forward, net', 'Return', sharpe, 'Drawdown'],
      performanceRow('Strategy', performance.strategy, isAnnual),
      performanceRow('Primary alone', performance.primary, isAnnual),
      performanceRow('Buy and hold', performance.buyAndHold, isAnnual),
    ]),
    `PSR ${probability(result.psr)}   DSR ${probability(result.dsr)}   PBO ${fixed(result.pbo, 2)}   break-even cost ${fixed(breakEven, 2)} bp` +
      (money ? `   profit ${count(Math.round(money.profit))} on ${count(money.capital)}` : ''),
    limited(
      ['Trial', 'Events', sharpe],
      ranked.map((trial) => [
        trial.label,
        count(trial.events),
        isAnnual ? fixed(trial.annualSharpe, 2) : fixed(trial.sharpe, 4),
      ]),
    ),
    ...(result.instruments.length > 1
      ? [
          limited(
            ['Instrument', 'Return', sharpe, 'Drawdown'],
            result.instruments.map((each) => performanceRow(each.name, each.performance, isAnnual)),
          ),
        ]
      : []),
  ];
}

/** A study's result for the terminal, with the verdict last, where the eye lands. */
export function formatResult(result: StudyResult): string {
  const verdict = [
    `Verdict: ${HEADLINES[result.verdict]}${result.synthetic ? ' (on a synthetic market)' : ''}`,
    result.summary,
    ...result.checks.map(({ passed, reason }) => `  ${passed ? '✓' : '✗'} ${reason}`),
  ];
  return [
    formatTable(facts(result), 'left'),
    ...(result.evidence ? figures(result, result.evidence) : []),
    verdict.join('\n'),
  ].join('\n\n');
}

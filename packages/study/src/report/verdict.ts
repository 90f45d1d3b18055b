import { count, formatter, percent, probability, share, twoPlaces } from '../charts/drawing/formats.js';
import { element, type Markup } from '../charts/drawing/markup.js';
import type { Evidence, StudyResult } from '../result/result.js';
import type { Check, Verdict } from '../verdict/verdict.js';
import { opening, paragraph, strong, tiles } from './page.js';

export const HEADLINES: Record<Verdict, string> = {
  edge: 'Evidence of an edge',
  'no-edge': 'No edge found',
  inconclusive: 'Inconclusive',
};

export const perPeriod = formatter('.4f');

const checkItem = ({ passed, reason }: Check): Markup =>
  element(
    'li',
    {},
    element('b', { class: passed ? 'passed' : 'failed' }, passed ? '✓ Pass' : '✗ Fail'),
    element('span', {}, reason),
  );

function headlineFigures(result: StudyResult, { performance: { strategy }, money }: Evidence): Markup {
  const { walkForward, dsr, pbo, effectiveTrials } = result;
  const { breakEvenBps = null, costBps } = strategy.shortfall ?? {};
  return tiles([
    [
      'Deflated Sharpe',
      probability(dsr),
      `a probability, after ${count(effectiveTrials)} independent ${effectiveTrials === 1 ? 'trial' : 'trials'}`,
    ],
    strategy.annual
      ? [
          'Sharpe ratio',
          twoPlaces(walkForward.annualSharpe),
          `annualised from ${count(strategy.tradingDays)} trading days`,
        ]
      : ['Sharpe ratio', perPeriod(walkForward.sharpe), 'per period, not annual'],
    [
      'Net return',
      percent(strategy.totalReturn),
      money ? `${count(money.profit)} on ${count(money.capital)}` : 'in total, walk-forward',
    ],
    ['Deepest drawdown', percent(strategy.drawdown.max), 'from peak to trough'],
    ['Overfitting (PBO)', share(pbo), pbo === null ? 'needs two trials that trade' : 'picking at random: 50%'],
    breakEvenBps !== null && breakEvenBps > 0
      ? ['Break-even cost', `${twoPlaces(breakEvenBps)} bp`, `${twoPlaces(costBps)} bp was charged`]
      : ['Break-even cost', 'None', 'no profit even before costs'],
  ]);
}

/** The verdict, its reasons, and the few figures that it turns on. */
export function verdictOpening(result: StudyResult): Markup {
  const { verdict, summary, checks, name, rationale, synthetic, evidence, search, bestTrial, notes } = result;
  return opening(
    ['afml study', name],
    HEADLINES[verdict],
    summary,
    synthetic &&
      element(
        'p',
        { class: 'warning' },
        strong('This market is synthetic. '),
        'Its prices were simulated, so nothing here says anything about a real one.',
      ),
    checks.length > 0 && [
      paragraph('An edge has to pass all of these:'),
      element('ul', { class: 'checks' }, checks.map(checkItem)),
    ],
    paragraph(
      strong('Rationale. '),
      rationale ?? 'None was given. Without an economic reason for an edge, trust it less.',
    ),
    notes.length > 0 &&
      paragraph(
        strong('Notes. '),
        'Before relying on this, read ',
        element('a', { href: '#notes' }, notes.length === 1 ? 'the note' : `the ${notes.length} notes`),
        ' near the end.',
      ),
    evidence && [
      paragraph(
        strong('Trial judged. '),
        `${search[bestTrial].label}${search.length > 1 ? `, the best of ${count(search.length)} in this study` : ''}.`,
      ),
      headlineFigures(result, evidence),
    ],
  );
}

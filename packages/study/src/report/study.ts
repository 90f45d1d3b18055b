import { failureCurves, MIN_TRADING_DAYS } from '@afml/backtest';
import type { Content } from '../charts/drawing/markup.js';
import type { Figure } from '../charts/figures/figure.js';
import { leverFigures } from '../charts/figures/risk.js';
import { studyFigures } from '../charts/figures/study.js';
import type { Evidence, StudyResult } from '../result/result.js';
import { aside, figures, jsonBlock, notesSection, page, paragraph, section } from './page.js';
import {
  dataFacts,
  deflationTable,
  instrumentsTable,
  leversTable,
  performanceTable,
  trialsTable,
} from './study-tables.js';
import { HEADLINES, verdictOpening } from './verdict.js';

function riskNeeds({ performance }: Evidence): string {
  if (!performance.strategy.annual) return `${MIN_TRADING_DAYS} trading days`;
  return 'more bets, with gains and losses';
}

function evidenceSections(result: StudyResult, evidence: Evidence): Content {
  const { risk, overfitting, importance, calibration } = evidence;
  const all = [...studyFigures(result), ...(risk ? leverFigures(failureCurves(risk.strategy)) : [])];
  const named = (...ids: string[]): Figure[] => ids.flatMap((id) => all.filter((figure) => figure.id === id));

  return [
    section(
      'Performance',
      figures(named('equity', 'paths', 'drawdown')),
      performanceTable(evidence),
      result.instruments.length > 1 && instrumentsTable(result, evidence),
    ),
    section(
      'Skill or luck',
      figures(named('dsr', 'pbo', 'sharpes', 'trials')),
      !overfitting && aside('There is no PBO: it compares trials, and needs at least two that trade.'),
      deflationTable(result, evidence),
      trialsTable(result),
    ),
    section(
      'Costs and risk',
      figures(named('costs', 'failure', 'failure-by-precision'), risk && leversTable(risk)),
      risk &&
        result.instruments.length > 1 &&
        aside(
          'Bets on several instruments move together, so here a bet is the whole portfolio over one holding period.',
        ),
      !risk && aside(`There is no probability of failure: it needs ${riskNeeds(evidence)}.`),
    ),
    section(
      'Model and labels',
      figures(named('importance', 'calibration', 'uniqueness', 'labels', 'exits')),
      !importance && aside('Feature importance was not measured.'),
      calibration.length === 0 && aside('There is no calibration curve: no model gave probabilities.'),
    ),
  ];
}

/**
 * A study's result as one HTML file that runs no script and makes no request. It opens with the verdict and ends with
 * the exact study. The same result always gives the same text.
 */
export function renderReport(result: StudyResult): string {
  const { verdict, name, evidence, notes, study } = result;
  return page(
    `${HEADLINES[verdict]}: ${name ?? 'afml study'}`,
    verdictOpening(result),
    evidence
      ? evidenceSections(result, evidence)
      : section(
          'What was tried',
          paragraph('No performance is shown, because on so little data it would be noise.'),
          trialsTable(result),
        ),
    section('Data and costs', dataFacts(result)),
    notesSection(notes),
    section(
      'The exact study',
      paragraph(
        'To reproduce it, save this as study.json in the report’s folder, check the path of its data, and run “afml run study.json”. The DSR also depends on the other trials in the ledger.',
      ),
      jsonBlock(study),
    ),
  );
}

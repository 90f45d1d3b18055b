import type { FittedOptimalRule, OptimalRule } from '@afml/backtest';
import type { Note } from '@afml/core';
import { count, formatter, significant, twoPlaces } from '../charts/drawing/formats.js';
import { tradingRuleFigure } from '../charts/figures/trading-rule.js';
import { aside, type Fact, facts, figures, jsonBlock, notesSection, opening, page, section, tiles } from './page.js';

export interface TradingRuleReport {
  rule: OptimalRule | FittedOptimalRule;
  /** The options that it was found with. */
  settings?: Readonly<Record<string, unknown>>;
  notes?: readonly Note[];
  /** What the prices are called, such as the name of their file. */
  source?: string;
}

const price = formatter(',.6~r');
const level = formatter(',.3~r');

/** A random walk's half-life and mean are noise, and are left out. */
function fitFacts({ fit, entry, side }: FittedOptimalRule): Fact[] {
  const { statistic, criticalValue } = fit.unitRoot;
  const reversion: Fact[] = [
    ['Long-run level', price(fit.mean)],
    ['Half-life', `${level(fit.halfLife)} steps`],
    ['Position', `${side} from ${price(entry)}`],
  ];
  return [
    ['Prices', count(fit.observations)],
    ['Shock', `${significant(fit.sigma)} price units a step (one standard deviation)`],
    ['Dickey–Fuller', `${twoPlaces(statistic)}; mean reversion needs less than ${twoPlaces(criticalValue)}`],
    ...(fit.randomWalk ? [] : reversion),
  ];
}

/** An optimal trading rule, or the finding that there is none, as one self-contained HTML file. */
export function renderTradingRuleReport({ rule, settings, notes = [], source }: TradingRuleReport): string {
  const { best, statement, mesh } = rule;
  const assumption =
    'fit' in rule && rule.fit.randomWalk
      ? 'The paths are random walks with the shocks of these prices.'
      : 'It holds only as far as prices follow the Ornstein–Uhlenbeck process that it assumes.';
  const headline = best ? 'The best exit rule' : 'No rule is optimal';
  return page(
    `${headline}: afml trading rule`,
    opening(
      ['afml trading rule', source],
      headline,
      statement,
      best &&
        tiles([
          ['Profit-take', level(best.profitTake), 'price units from the entry'],
          ['Stop-loss', level(best.stopLoss), 'price units from the entry'],
          ['Sharpe ratio', level(best.sharpe), 'of one trade, before costs'],
          ['Mean gain', level(best.mean), 'price units, before costs'],
          ['Mean holding', level(best.meanSteps), 'steps'],
        ]),
      aside(`This is a simulation of ${count(mesh.paths)} paths, not a backtest. ${assumption}`),
    ),
    section('Every rule', figures([tradingRuleFigure(rule)])),
    'fit' in rule && section('The fitted process', facts(fitFacts(rule))),
    notesSection(notes),
    settings && section('Settings', jsonBlock(settings)),
  );
}

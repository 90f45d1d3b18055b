import type { Note } from '@afml/core';
import type { AllocationSummary } from '@afml/portfolio';
import { count, formatter, percent, share, twoPlaces } from '../charts/drawing/formats.js';
import type { Markup } from '../charts/drawing/markup.js';
import { allocationFigures, byWeight, type Comparison } from '../charts/figures/allocation.js';
import { figures, jsonBlock, notesSection, opening, page, section, table, tiles } from './page.js';
import { perPeriod } from './verdict.js';

export interface AllocationReport {
  allocation: AllocationSummary;
  comparison?: Comparison;
  /** Default: the allocation's own. */
  notes?: readonly Note[];
  /** What the prices are called, such as the name of their file. */
  source?: string;
  /** Whatever else it takes to reproduce the result; printed beside the allocator's spec. */
  settings?: Readonly<Record<string, unknown>>;
}

const onePlace = formatter(',.1f');

function comparisonTable(comparison: Comparison): Markup {
  const runs = Object.entries(comparison);
  const isAnnual = runs.every(([, { summary }]) => summary.annual);
  return table({
    title: 'The methods, walked forward',
    cards: true,
    caption: isAnnual
      ? 'Net of costs. Return, volatility, Sharpe ratio, turnover and costs are annual, with no risk-free rate taken off.'
      : 'Net of costs, and not scaled to a year: volatility and Sharpe ratio are per row, and the rest are totals.',
    headings: ['Method', 'Return', 'Volatility', 'Sharpe', 'Drawdown', 'Turnover', 'Costs', 'Effective assets'],
    rows: runs.map(([method, { summary }]) => {
      const annual = isAnnual ? summary.annual : null;
      const { turnover, cost } = annual ?? summary;
      return [
        method,
        percent(annual?.return ?? summary.totalReturn),
        percent(annual?.volatility ?? summary.deviationPerRow),
        annual ? twoPlaces(annual.sharpe) : perPeriod(summary.sharpePerRow),
        percent(summary.maxDrawdown),
        share(turnover),
        percent(cost),
        onePlace(summary.effectiveAssets),
      ];
    }),
  });
}

/** An allocation, and the walk-forward comparison if there is one, as one self-contained HTML file. */
export function renderAllocationReport({
  allocation,
  comparison,
  notes = allocation.notes,
  source,
  settings,
}: AllocationReport): string {
  const { allocator, names, weightVector, riskContributions, concentration, deviation, observations } = allocation;
  const order = byWeight(allocation);
  const all = allocationFigures(allocation, comparison);
  const headline = `Weights for ${count(names.length)} ${names.length === 1 ? 'asset' : 'assets'}`;
  return page(
    `${headline}: afml allocation`,
    opening(
      ['afml allocation', source],
      headline,
      `By ${allocator.id.replaceAll('-', ' ')}, fitted to ${observations === undefined ? 'a given covariance' : `${count(observations)} returns`}. They use the whole history, so their past performance would be in sample.`,
      tiles([
        ['Largest weight', share(concentration.largest), names[order[0]]],
        ['Largest five', share(concentration.topFive), 'of the capital'],
        ['Effective assets', onePlace(concentration.effectiveAssets), 'equal holdings as concentrated'],
        ['Volatility', formatter('.3p')(deviation), 'per row of prices, in sample'],
      ]),
    ),
    section('Weights and structure', figures(all.filter(({ id }) => id !== 'comparison'))),
    comparison &&
      section('Out of sample', figures(all.filter(({ id }) => id === 'comparison')), comparisonTable(comparison)),
    section(
      'Every asset',
      table({
        title: 'Weights and shares of risk',
        headings: ['Asset', 'Weight', 'Share of risk'],
        rows: order.map((asset) => [names[asset], percent(weightVector[asset]), percent(riskContributions[asset])]),
      }),
    ),
    notesSection(notes),
    section('Settings', jsonBlock({ allocator, ...settings })),
  );
}

import { horizonOf } from '../definition/search.js';
import type { Plan } from '../trials/plan.js';
import type { Judgement } from '../verdict/judge.js';
import { LEAST_EVENTS } from '../verdict/verdict.js';

/** The default study needs about this many bars, whatever their length. */
const TYPICAL_BARS_NEEDED = 800;

function dataNeeded({ market, terms, universes }: Plan, events: number): string {
  const bars = universes[0].bars.close.length;
  const measured = events >= LEAST_EVENTS / 5 ? LEAST_EVENTS / events : TYPICAL_BARS_NEEDED / Math.max(1, bars);
  const factor = Math.max(1.2, measured, LEAST_EVENTS / 2 / Math.max(terms.timeline.grid.length, 1));
  if (events < LEAST_EVENTS / 5 && bars >= TYPICAL_BARS_NEEDED) {
    return 'There are bars enough, so loosen the event filter or the primary, or shorten the longest window.';
  }
  const [rows, unit] = 'ticks' in market ? [Math.max(30, market.ticks.time.length), 'trades'] : [bars, 'bars'];
  return `That takes about ${Number((rows * factor).toPrecision(2)).toLocaleString('en-US')} ${unit}.`;
}

/** The verdict in plain words. */
export function summaryOf(plan: Plan, { verdict, outcomes, best }: Judgement): string {
  const { events } = outcomes[best];
  if (verdict === 'inconclusive') {
    return `There is too little data to tell: ${events} events fell out of sample, over ${plan.terms.timeline.grid.length} periods, and about ${LEAST_EVENTS} are needed. ${dataNeeded(plan, events)}`;
  }
  if (verdict === 'edge')
    return `The evidence supports an edge for ${plan.trials[best].label}, after costs and allowing for every trial counted.`;
  const horizons = [...new Set(plan.trials.map(({ settings }) => horizonOf(settings)))];
  return `No edge was found at ${horizons.length === 1 ? 'the horizon' : 'the horizons'} tried: ${horizons.join(', ')}.`;
}

import { backtest, bootstrapBars, sharpeRatio } from '@afml/backtest';
import { type Bars, concatTables, defineTask, inlineExecutor, splitByInstrument, finiteOrNull } from '@afml/core';
import { ConstantSizer } from '@afml/portfolio';
import { type Study, studySchema } from '../definition/schema.js';
import { Ledger } from '../ledger/ledger.js';
import { type Market, toMarket } from '../market/market.js';
import { StageCache } from '../stage-cache.js';
import { planStudy } from '../trials/plan.js';
import { setUpTrial } from '../trials/setup.js';
import { positionsOf } from '../trials/trade.js';
import { judge } from '../verdict/judge.js';
import { type Verdict } from '../verdict/verdict.js';
import { type MarketRecipe, type MarketShape, simulateMarket } from './markets.js';

/** How a whole study, search included, fared on one simulated history. */
export interface Rehearsal {
  verdict: Verdict;
  /** The best trial's walk-forward Sharpe ratio, for one period. */
  sharpe: number | null;
}

interface Shared {
  study: Study;
  shape: MarketShape;
}

async function rehearse(study: Study, market: Market, barCount?: number): Promise<Rehearsal> {
  const cache = new StageCache();
  const plan = await planStudy(study, market, cache, barCount);
  const { verdict, outcomes, best } = await judge(plan, new Ledger(), cache, { executor: inlineExecutor }, true);
  return { verdict, sharpe: finiteOrNull(sharpeRatio(outcomes[best].returns)) };
}

/** Markets with no edge are traded for free, since costs would hide a false discovery. */
export const rehearseTask = defineTask({
  id: 'study/rehearse',
  module: import.meta.url,
  run({ study, shape }: Shared, recipe: MarketRecipe): Promise<Rehearsal> {
    const costs = recipe.strength === undefined ? { bps: 0 } : study.costs;
    return rehearse({ ...study, costs }, toMarket({ ticks: simulateMarket(recipe, shape) }, true), shape.bars);
  },
});

/**
 * The size of a planted edge: the t-statistic, after costs and over the whole market, of each default primary traded
 * alone, both held from bar to bar and through the study's events and barriers.
 */
export const measureEdgeTask = defineTask({
  id: 'study/measure-edge',
  module: import.meta.url,
  async run({ study: { costs, latency }, shape }: Shared, recipe: MarketRecipe): Promise<number[]> {
    const cache = new StageCache();
    const alone = studySchema.parse({ costs, latency, model: null, sizing: { sizer: new ConstantSizer() } });
    const { terms, universes, trials } = await planStudy(
      alone,
      toMarket({ ticks: simulateMarket(recipe, shape) }, true),
      cache,
      shape.bars,
    );
    const [{ bars, instruments }] = universes;
    return trials.flatMap(({ settings }) => {
      const setup = setUpTrial(terms, universes[0], settings, cache);
      const side = setup.X.column('side');
      const [{ position }] = positionsOf(setup, { side, probability: side.map(() => 1) });
      return [setup.series.side as Float64Array, position].map((positions) => {
        const { returns } = backtest({
          positions,
          bars,
          fills: instruments[0].fills,
          costs: instruments[0].costs.costs,
        });
        return sharpeRatio(returns) * Math.sqrt(returns.length) || 0;
      });
    });
  },
});

/** Instruments with as many bars draw the same blocks, and so keep their correlation. */
export const bootstrapTask = defineTask({
  id: 'study/bootstrap',
  module: import.meta.url,
  run(
    { study, bars, blockLength }: { study: Study; bars: Bars; blockLength?: number },
    seed: number,
  ): Promise<Rehearsal> {
    const resampled = concatTables(
      splitByInstrument(bars).map(({ table }) => bootstrapBars(table, { seed, blockLength })),
    );
    return rehearse(study, toMarket({ bars: resampled }, true));
  },
});

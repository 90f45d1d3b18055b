import { Catalog, type Component, Exit } from '@afml/core';
import { DollarBars, dropBadPrints, syntheticTicks, TickImbalanceBars, TimeBars } from '@afml/data';
import { readTicks } from '@afml/data/node';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { hasMarketFiles, marketFile } from '../../../test/market-files.js';
import { components, CusumFilter, DailyVolatility, EwmVolatility, FixedHorizon, TripleBarrier } from './index.js';

it('rebuilds components from their JSON specs', () => {
  const catalog = new Catalog(components);
  for (const component of [
    new CusumFilter({ threshold: new EwmVolatility({ span: 20 }), multiplier: 2 }),
    new DailyVolatility({ timeZone: 'Europe/London' }),
    new TripleBarrier({ stopLoss: null, horizon: { businessDays: 2 } }),
    new FixedHorizon({ horizon: { duration: '4h' } }),
  ]) {
    expect((catalog.create(JSON.parse(JSON.stringify(component.spec))) as Component).spec).toEqual(component.spec);
  }
});

it('describes every option in JSON Schema', () => {
  for (const { definition } of components) {
    const { properties = {} } = z.toJSONSchema(definition.schema, { io: 'input' });
    for (const option of Object.values(properties)) expect(option).toHaveProperty('description');
  }
});

it.each([
  new DollarBars({ threshold: 1e5 }),
  new TimeBars({ interval: '10m' }),
  new TickImbalanceBars({ expectedTicks: 20 }),
])("on $id, a bet followed by ticks ends in the same bar as by the bars' highs and lows", (sampler) => {
  const trades = dropBadPrints(syntheticTicks({ length: 20_000, instruments: 2 }));
  // Whole minutes make many ticks tie with a bar's close.
  const ticks = { ...trades, time: trades.time.map((time) => time - (time % 60_000)) };
  const bars = sampler.transform(ticks);
  const labeler = new TripleBarrier({ horizon: { bars: 10 }, touch: 'ticks' });
  const byTicks = labeler.label(bars, { target: 0.002, ticks });
  expect(byTicks.exit.filter((exit) => exit !== Exit.time).length).toBeGreaterThan(50);
  expect(byTicks.end).toEqual(labeler.with({ touch: 'highLow' }).label(bars, { target: 0.002 }).end);
});

it.skipIf(!hasMarketFiles)("places real trades, whose times often tie, in the bars' own ranges", async () => {
  const ticks = await readTicks(marketFile('ticks/binance_spot_BTCUSDT-trades-2019-04.zip'));
  const bars = new DollarBars({ threshold: 2e4 }).transform(ticks);
  const labeler = new TripleBarrier({ profitTake: 2, stopLoss: 2, horizon: { duration: '10m' }, touch: 'ticks' });
  const [target] = new EwmVolatility().transform(bars).columns;
  const byTicks = labeler.label(bars, { target, ticks });
  expect(byTicks.end.length).toBeGreaterThan(1000);
  expect(byTicks.end).toEqual(labeler.with({ touch: 'highLow' }).label(bars, { target }).end);
});

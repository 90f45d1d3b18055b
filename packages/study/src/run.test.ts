import { concatTables, defineClassifier, defineIndicator, positionsWhere, sliceTable, takeTable } from '@afml/core';
import { threadExecutor } from '@afml/core/node';
import { DollarBars, syntheticTicks } from '@afml/data';
import { LogisticRegression } from '@afml/estimators';
import { KnownColumns, Momentum } from '@afml/features';
import { EveryNBars, FixedHorizon, TrendScanning } from '@afml/labels';
import { ConstantSizer, InverseVariance } from '@afml/portfolio';
import { auditStudy, Ledger } from '@afml/study';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { dailyBars, smallStudy, study, trendingTicks } from './fixtures/studies.js';

describe('the default study', () => {
  test.each(['trend', 'reversion'])('finds a planted %s, with a primary of that kind', async (kind) => {
    const ticks = trendingTicks({
      length: 90_000,
      spread: 0,
      volatility: 0.03,
      edge: { kind, strength: 0.55, halfLife: 100 },
    });
    const { result } = await study({}, { ticks });
    expect(result.verdict).toBe('edge');
    expect(result.search[result.bestTrial].label).toMatch(kind === 'trend' ? /^movingAverage/ : /^bollinger/);
  });

  test('finds no edge in noise, and names the horizons that it tried', async () => {
    const { result } = await study({ costs: { bps: 0 } }, { ticks: syntheticTicks({ length: 90_000, seed: 1 }) });
    expect(result).toMatchObject({
      verdict: 'no-edge',
      trials: 6,
      rationale: null,
      summary: expect.stringContaining('5 bars, 20 bars, 80 bars'),
    });
    expect(result.paths).toHaveLength(5);
  });

  test('does not mistake a wide bounce with persistent sides for reversion, even for free', async () => {
    const ticks = syntheticTicks({ length: 60_000, spread: 0.004, sidePersistence: 0.9 });
    const { result } = await study({ costs: { bps: 0 } }, { ticks });
    expect(result.verdict).toBe('no-edge');
    expect(result.notes.map(({ code }) => code)).toContain('undercharged');
  });

  test.each([1, 2, 31, 400, 6000])('is inconclusive on %i trades, and says how many it needs', async (length) => {
    const { result } = await study({}, { ticks: syntheticTicks({ length }) });
    expect(result).toMatchObject({
      verdict: 'inconclusive',
      dsr: null,
      evidence: null,
      summary: expect.stringMatching(/about [\d,]+ trades/),
    });
  });

  test('is inconclusive on a price that never moves', async () => {
    expect((await study({}, { bars: dailyBars({ volatility: 0 }) })).result.verdict).toBe('inconclusive');
  });

  test('gives the same result on threads, and again from the study that it writes out', async () => {
    const market = { ticks: trendingTicks() };
    const executor = threadExecutor({ workers: 2, inlineBelowMs: 0 });
    const { result } = await study({}, market, { importance: true });
    expect((await study({}, market, { executor, importance: true })).result).toEqual(result);
    expect((await study(result.study, market, { importance: true })).result).toEqual(result);
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    await executor.close();
  });
});

describe('a backtest', () => {
  const alwaysLong = new (defineIndicator({
    id: 'always-long',
    version: 1,
    schema: z.strictObject({}),
    outputs: () => ['long'],
    init: () => null,
    step: (_, { close }) => close.map(() => 1),
  }))();
  const holding = {
    primary: alwaysLong,
    model: null,
    events: new EveryNBars({ n: 1 }),
    labels: new FixedHorizon({ horizon: { bars: 3 } }),
    costs: { bps: 0 },
  };

  test('earns the move from the first open after the opening stretch to the last close', async () => {
    const bars = dailyBars({ length: 1000 });
    const { result } = await study(holding, { bars });
    expect(result.evidence.performance.strategy.totalReturn).toBeCloseTo(bars.close[999] / bars.open[201] - 1, 10);
  });

  test('does not call being long in a rising market an edge', async () => {
    const { result } = await study(holding, { bars: dailyBars({ drift: 0.002 }) });
    expect(result.checks.map(({ passed }) => passed)).toEqual([true, false, true]);
    expect(result.verdict).toBe('no-edge');
  });

  test('cannot profit from the move that a person’s call already knew, and does from the one that it foresaw', async () => {
    const bars = dailyBars();
    const callsOn = (shift) =>
      new KnownColumns({
        time: bars.time,
        columns: { call: bars.close.map((_, row) => Math.sign(bars.close[row + shift] - bars.open[row + shift]) || 0) },
      });
    const run = async (shift) =>
      (
        await study(
          { ...holding, primary: callsOn(shift), labels: new FixedHorizon({ horizon: { bars: 1 } }) },
          { bars },
        )
      ).result.verdict;
    expect([await run(0), await run(1)]).toEqual(['no-edge', 'edge']);
  });

  test('shows no annualised figure under 30 trading days', async () => {
    const { result } = await study(smallStudy, { ticks: trendingTicks() });
    expect([result.walkForward.annualSharpe, result.evidence.performance.strategy.annual, result.bets.perYear]).toEqual(
      [null, null, null],
    );
  });
});

describe('validation', () => {
  test('no model, walk-forward or CPCV, trains on a label that overlaps an event that it calls, on any instrument', async () => {
    const seen = [];
    const Spy = defineClassifier({
      id: 'spy',
      version: 1,
      schema: z.strictObject({}),
      fit: ({ t0, t1 }) => ({ t0, t1 }),
      predictProba({ t0, t1 }, X) {
        seen.push({ t0, t1, called: X.column('clock') });
        return [0.4, 0.6].map((p) => new Float64Array(X.rows).fill(p));
      },
    });
    const Clock = defineIndicator({
      id: 'clock',
      version: 1,
      schema: z.strictObject({}),
      outputs: () => ['clock'],
      init: () => null,
      step: (_, { time }) => time.slice(),
    });
    const { best } = await study(
      { ...smallStudy, model: new Spy(), features: [new Clock()] },
      { bars: dailyBars({ length: 500, instruments: 3 }) },
    );

    const endOf = new Map();
    best.data.t0.forEach((t0, row) => endOf.set(t0, Math.max(endOf.get(t0) ?? 0, best.data.t1[row])));
    expect(seen).toHaveLength(4 + 12 + 4);
    for (const { t0, t1, called } of seen) {
      expect(
        called.some((time) => t0.some((start, row) => start <= (endOf.get(time) ?? time) && t1[row] >= time)),
      ).toBe(false);
    }
    for (const { t1, called } of seen.slice(0, 4)) expect(Math.max(...t1)).toBeLessThan(Math.min(...called));
  });

  test('changing the last tenth of the prices leaves every earlier walk-forward return as it was', async () => {
    const bars = dailyBars();
    const altered = concatTables([sliceTable(bars, 0, 1350), sliceTable(dailyBars({ seed: 9 }), 1350)]);
    const returnsOn = async (market) => {
      const ledger = new Ledger();
      await study({ costs: { bps: 1 }, validation: { nGroups: 3, nTestGroups: 1 } }, { bars: market }, { ledger });
      return Object.fromEntries((await ledger.trials()).map(({ label, returns }) => [label, returns.slice(0, 1040)]));
    };
    expect(await returnsOn(altered)).toEqual(await returnsOn(bars));
  });

  test('a fitted primary finds a planted trend, with and without a meta-labeler', async () => {
    for (const model of [null, new LogisticRegression()]) {
      const { result } = await study(
        { ...smallStudy, primary: new LogisticRegression(), model, sizing: { sizer: new ConstantSizer() } },
        { ticks: trendingTicks() },
      );
      expect(result.verdict).toBe('edge');
    }
  });

  test('the audit passes the default study and names a feature that peeks', async () => {
    const Peek = defineIndicator({
      id: 'peek',
      version: 1,
      schema: z.strictObject({}),
      outputs: () => ['peek'],
      init: () => null,
      step: (_, { close }) => close.map((price, row) => close[row + 1] ?? price),
    });
    const market = { bars: dailyBars() };
    expect((await auditStudy({}, { market })).passed).toBe(true);
    const { components } = await auditStudy({ features: [new Momentum(), new Peek()] }, { market });
    expect(components.filter(({ passed }) => !passed).map(({ id }) => id)).toEqual(['peek']);
  });
});

describe('a universe', () => {
  const all = dailyBars({ length: 800, instruments: 3, correlation: 0.5 });
  const keep = (test) =>
    takeTable(
      all,
      positionsWhere(all.time.length, (row) => test(all.instrument[row], row / 3)),
    );

  test('takes late listings and delistings, and reports each instrument', async () => {
    const bars = keep((code, day) => (code === 1 ? day >= 400 : code === 2 ? day < 600 : true));
    const { result } = await study(smallStudy, { bars });
    expect(result.instruments.map((instrument) => instrument.bars)).toEqual([800, 400, 600]);
    expect(result.notes.map(({ code }) => code)).not.toContain('survivorship');
    expect(result.instruments.map(({ share }) => share)).toEqual([0.5, 0.5, 0]);
    const shares = result.instruments.map(({ performance }) => performance.trading.maxPosition);
    expect(Math.max(...shares)).toBeLessThanOrEqual(0.5);
  });

  test('gives no share to an instrument whose last price is carried on after it stopped trading', async () => {
    const last = all.close[all.instrument.findIndex((code, row) => code === 2 && row >= 3 * 650)];
    const close = all.close.map((price, row) => (all.instrument[row] === 2 && row >= 3 * 650 ? last : price));
    const bars = { time: all.time, close, instrument: all.instrument, instruments: all.instruments };
    const { result } = await study({ ...smallStudy, allocator: { id: 'inverse-variance' } }, { bars });
    expect(result.instruments.map(({ share }) => share > 0)).toEqual([true, true, false]);
  });

  test('with a primary that never changes sign gets a note', async () => {
    const { result } = await study({ ...smallStudy, primary: { id: 'atr' } }, { bars: all });
    expect(result.notes.find(({ code }) => code === 'one-sided')?.message).toContain('every call is long');
  });

  test('with no delisting, or a feature that outlasts the embargo, gets a note', async () => {
    const { result } = await study(
      { ...smallStudy, features: [new Momentum({ window: 50 })], validation: { embargo: '10d' } },
      { bars: all },
    );
    expect(result.notes.map(({ code }) => code)).toEqual(['long-memory', 'survivorship']);
  });

  test('of copies of one instrument does not count their bets as independent', async () => {
    const one = dailyBars({ edge: { kind: 'trend', strength: 0.3, halfLife: 5 } });
    const copies = concatTables([...'abcdefgh'].map((name) => ({ ...one, instruments: [name] })));
    const { result } = await study({ ...smallStudy, model: null }, { bars: copies });
    expect(result.evidence.risk.observed.sharpe / result.walkForward.annualSharpe).toBeCloseTo(1, 0);
  });

  test('gives a calmer instrument more capital under inverse variance', async () => {
    const calm = { ...dailyBars({ volatility: 0.01 }), instruments: ['calm'] };
    const wild = { ...dailyBars({ volatility: 0.03, seed: 1 }), instruments: ['wild'] };
    const { result } = await study(
      { ...smallStudy, allocator: new InverseVariance() },
      { bars: concatTables([calm, wild]) },
    );
    expect(result.instruments[0].share).toBeCloseTo(0.9, 1);
  });
});

test.each([
  [{ lables: {} }, /"lables".*Did you mean "labels"/],
  [{ validation: { nSplit: 3 } }, /"validation.nSplit".*Did you mean "nSplits"/],
  [{ features: [{ id: 'momentun' }] }, /"features.0.id".*Did you mean "momentum"/],
  [
    { model: { id: 'random-forest-classifier', options: { maxDept: 2 } } },
    /"model.options.maxDept".*Did you mean "maxDepth"/,
  ],
  [{ model: { id: 'momentum' } }, /"model".*kind classifier/],
  [{ search: { grid: { 'model.depth': [1] } } }, /"search: model.depth".*maxDepth/],
  [{ search: { grid: { 'costs.bps': [1] } } }, /cannot vary "costs"/],
  [
    { search: { grid: Object.fromEntries([...'abcdef'].map((path) => [path, [1, 2, 3, 4, 5]])) } },
    /93750 combinations/,
  ],
  [{ labels: new TrendScanning() }, /takes hindsight/],
  [{ bars: new DollarBars({ threshold: 1 }) }, /already bars/],
])('a mistake in a study names its place: %j', async (source, message) => {
  await expect(study(source, { bars: dailyBars({ length: 2500 }) })).rejects.toThrow(message);
});

test('a price that is not positive is refused with its time', async () => {
  const bars = dailyBars();
  await expect(study({}, { bars: { time: bars.time, close: bars.close.with(2, -5) } })).rejects.toThrow(
    /2020-01-04.*is -5/,
  );
});

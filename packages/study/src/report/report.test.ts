import { beforeAll, describe, expect, test } from 'vitest';
import { studyFigures } from '../charts/index.js';
import { dailyBars, smallStudy, study } from '../fixtures/studies.js';
import type { StudyResult } from '../result/result.js';
import { allocationReport, fullResult, ruleReport, universeResult } from './fixtures/results.js';
import { renderAllocationReport, renderReport, renderTradingRuleReport } from './index.js';

const textOf = (html: string) =>
  html
    .replace(/<(style|pre)>.*?<\/\1>/gs, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ');
const figuresOf = (html: string) => [...html.matchAll(/<figure id="([^"]+)"/g)].map(([, id]) => id);

describe('a study’s report', () => {
  let result: StudyResult;
  beforeAll(async () => void (result = await fullResult()));

  test('gives the verdict and its reasons before any chart', () => {
    const [opening] = renderReport(result).split('<figure');
    expect(opening).toContain('<h1>No edge found</h1>');
    for (const sentence of [result.summary, ...result.checks.map(({ reason }) => reason)])
      expect(opening).toContain(sentence);
    expect(renderReport({ ...result, verdict: 'edge' })).toContain('<h1>Evidence of an edge</h1>');
  });

  test('shows every figure of the study', () => {
    const ids = studyFigures(result).map(({ id }) => id);
    expect(ids.join(' ')).toBe(
      'equity paths drawdown dsr pbo sharpes trials costs failure importance calibration labels exits uniqueness',
    );
    expect(figuresOf(renderReport(result)).sort()).toEqual([...ids, 'failure-by-precision'].sort());
  });

  test('says when there is no rationale, and when the market is synthetic', () => {
    const real = textOf(renderReport({ ...result, synthetic: false }));
    expect(real).not.toMatch(/synthetic|None was given/);
    expect(textOf(renderReport({ ...result, synthetic: true, rationale: null }))).toMatch(
      /market is synthetic.*None was given/,
    );
  });

  test('never rounds a near miss up to the threshold', () => {
    expect(textOf(renderReport({ ...result, dsr: 0.9499 }))).toContain('Deflated Sharpe 0.949 ');
  });

  test('bins the Sharpe ratios of many paths, losing none', () => {
    const many = structuredClone(result);
    const sharpes = Array.from({ length: 36 }, (_, path) => path / 10 - 1);
    Object.assign(many.evidence?.pathDistribution ?? {}, { sharpes, minimum: -1, maximum: 2.5 });
    const svg =
      studyFigures(many)
        .find(({ id }) => id === 'sharpes')
        ?.draw(500) ?? '';
    expect([...svg.matchAll(/ to [^<]*: (\d+)</g)].reduce((total, [, paths]) => total + Number(paths), 0)).toBe(36);
  });

  test('says why a figure is absent, and prints no null', async () => {
    const html = renderReport((await study({ ...smallStudy, model: null }, { bars: dailyBars() })).result);
    expect(textOf(html)).toMatch(/no PBO.*importance was not measured.*no calibration/);
    expect(textOf(html)).not.toMatch(/null|NaN|undefined/);
    expect(figuresOf(html)).not.toContain('pbo');
  });

  test('has no annual figure under 30 trading days', async () => {
    const { result: week } = await study(smallStudy, { bars: dailyBars({ spacing: '5m' }) });
    const text = textOf(renderReport(week));
    expect(text).toContain('Sharpe ratio per period');
    expect(text.replace(/not annual|scaled to a year|pay [\d.]+% a year/g, '')).not.toMatch(/annual|a year/i);
  });

  test('shows no performance when it is inconclusive', async () => {
    const html = renderReport((await study(smallStudy, { bars: dailyBars({ length: 150 }) })).result);
    expect(textOf(html)).toMatch(/Inconclusive There is too little data/);
    expect(html).not.toMatch(/<figure|Sharpe ratio|Net return/);
  });

  test('has a row for each instrument of a universe', async () => {
    const table = /By instrument.*?<\/table>/s.exec(renderReport(await universeResult()))?.[0];
    expect(table?.match(/scope="row"/g)).toHaveLength(2);
  });
});

test('an allocation’s report compares the methods only when they were walked forward', async () => {
  const report = await allocationReport();
  const structure = ['weights', 'dendrogram', 'correlation', 'ordered-correlation'];
  expect(figuresOf(renderAllocationReport(report))).toEqual([...structure, 'comparison']);
  expect(figuresOf(renderAllocationReport({ allocation: report.allocation }))).toEqual(structure);
});

test('a trading rule’s report rings the best cell, and none for a random walk', () => {
  const report = ruleReport();
  const html = renderTradingRuleReport(report);
  const [, cx, cy] = (/class="marker" cx="([\d.]+)" cy="([\d.]+)"/.exec(html) ?? []).map(Number);
  const cells = html.matchAll(/x="([\d.]+)" y="([\d.]+)" width="([\d.]+)" height="([\d.]+)"><title>([^<]*)/g);
  const ringed = [...cells].find(
    ([, x, y, width, height]) => +x < cx && cx < +x + +width && +y < cy && cy < +y + +height,
  );
  const { profitTake, stopLoss } = report.rule.best ?? {};
  expect(ringed?.[5]).toContain(`: ${profitTake}\nStop-loss (price units): ${stopLoss}\n`);
  expect(renderTradingRuleReport(ruleReport(Infinity))).not.toContain('class="marker"');
});

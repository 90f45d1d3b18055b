import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { syntheticTicks } from '@afml/data';
import type { StudyResult } from '@afml/study';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { afml, scratchFolder } from '../../../packages/cli/src/fixtures/afml.js';
import { hasChromium } from '../../../test/chromium.js';
import { hasMarketFiles, marketFile } from '../../../test/market-files.js';
import {
  button,
  drop,
  exportTo,
  goTo,
  IDLE,
  linkTo,
  option,
  QUICK,
  run,
  settled,
  shownResult,
  stat,
  type,
  usePlayground,
} from './fixtures/browser.js';

/** Binance's spot trades, which have no header: id, price, quantity, value, time, buyer is maker, best match. */
function binanceTrades() {
  const { time, price, size, side } = syntheticTicks({ ...QUICK.market.options, spread: 0.0001 } as object);
  const row = (at: number, i: number) =>
    [
      1e8 + i,
      price[i].toFixed(8),
      size[i].toFixed(8),
      (price[i] * size[i]).toFixed(8),
      Math.floor(at),
      side?.[i] === 1 ? 'False' : 'True',
      'True',
    ].join();
  return `${Array.from(time, row).join('\n')}\n`;
}

function expectSameOnCommandLine(shown: StudyResult, cwd: string, file: string) {
  const { status, stderr, json } = afml(['run', file, '--json', '--workers', '1'], { cwd });
  expect(status, stderr).toBe(0);
  const printed = json() as StudyResult;
  const exact = ({ verdict, summary, bars, labels, trials, effectiveTrials, bestTrial }: StudyResult) => [
    verdict,
    summary,
    bars,
    labels,
    trials,
    effectiveTrials,
    bestTrial,
  ];
  const figures = ({ dsr, psr, walkForward, paths }: StudyResult) =>
    [dsr, psr, walkForward.sharpe, ...paths.map(({ sharpe }) => sharpe)] as number[];
  expect(shown.verdict).not.toBe('inconclusive');
  expect(exact(printed)).toEqual(exact(shown));
  // Engines may differ in the last bit of a logarithm.
  expect(figures(printed)).toEqual(figures(shown).map((figure) => expect.closeTo(figure, 9)));
}

describe.skipIf(!hasChromium)('a study in Chromium', { timeout: 300_000 }, () => {
  const open = usePlayground();

  test('the first screen shows a finished example, whose export gives the same figures on the command line', async () => {
    const page = await open();
    expect(await page.locator('.verdict h2').innerText()).toBe('Edge');
    const atOnce = await stat(page, 'DSR');
    await settled(page);
    const shown = await shownResult(page);
    expect(Number(atOnce)).toBeCloseTo(shown.dsr as number, 2);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);

    const folder = scratchFolder();
    await exportTo(page, folder, ['study.json', 'report.html']);
    expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain(shown.summary);
    expectSameOnCommandLine(shown, folder, 'study.json');
  });

  test('trials last across a reload, and lower the DSR of the same study', async () => {
    const page = await open(linkTo('study/labels', QUICK));
    await settled(page);
    const first = await shownResult(page);
    await option(page, 'primary').locator('select').selectOption('Bollinger reversion');
    await run(page);
    await page.reload();
    await option(page, 'primary').locator('select').selectOption('Moving average crossover');
    await type(page, 'primary.options.fast', '2');
    await type(page, 'primary.options.slow', '10');
    await run(page);
    await goTo(page, 'Verdict');
    const again = await shownResult(page);
    expect([first.trials, await stat(page, 'Trials'), again.psr]).toEqual([1, '2', first.psr]);
    expect(again.dsr).toBeLessThan(first.dsr as number);
    expect(await page.getByRole('region', { name: 'Your runs' }).locator('tbody tr').count()).toBe(3);
  });

  test('a dropped file is studied, and with its ledger the exported study agrees on the command line', async () => {
    const page = await open(linkTo('study/verdict', IDLE));
    const [folder, trades] = [scratchFolder(), binanceTrades()];
    writeFileSync(join(folder, 'BTCUSDT-trades.csv'), trades);
    await drop(page, 'BTCUSDT-trades.csv', trades);
    expect(await stat(page, 'Trades')).toBe('40,000');
    await run(page);
    await exportTo(page, folder, ['study.json']);
    expectSameOnCommandLine(await shownResult(page), folder, 'study.json');

    await goTo(page, 'Labels');
    await type(page, 'primary.options.slow', '30');
    await run(page);
    const other = scratchFolder();
    writeFileSync(join(other, 'BTCUSDT-trades.csv'), trades);
    await exportTo(page, other, ['study.ts', 'ledger.zip']);
    for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(other, 'ledger.zip'))))) {
      mkdirSync(dirname(join(other, name)), { recursive: true });
      writeFileSync(join(other, name), bytes);
    }
    expect(readFileSync(join(other, 'study.ts'), 'utf8')).toContain('new MovingAverageCrossover({ fast: 2, slow: 30');
    const shown = await shownResult(page);
    expect(shown.trials).toBe(2);
    expectSameOnCommandLine(shown, other, 'study.ts');
  });

  test('a broken file or a bad option shows its message in place, and loses nothing', async () => {
    const page = await open(linkTo('study/data', IDLE));
    await drop(page, '<b>broken.csv', 'time,price,size\n2024-01-02 10:00:00,100,1\n2024-01-02 10:00:01,oops,1\n');
    expect(await page.getByRole('alert').innerText()).toMatch(/<b>broken\.csv, line 3.*oops/);
    expect(await page.getByRole('radio', { name: 'S&P 500' }).isChecked()).toBe(true);
    expect(await stat(page, 'Bars')).toBe('5,105');

    await goTo(page, 'Labels');
    const bets = await stat(page, 'Bets');
    await type(page, 'labels.options.profitTake', '-1');
    await settled(page);
    expect(await page.locator('[data-option="labels.options.profitTake"] .field-error').innerText()).toContain('-1');
    expect([
      await stat(page, 'Bets'),
      await option(page, 'primary.options.slow').locator('input').inputValue(),
    ]).toEqual([bets, '10']);
    await button(page, 'Reset Labels').click();
    await settled(page);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('a run can be cancelled, and the next one finishes', async () => {
    const page = await open(linkTo('study/model', IDLE));
    await type(page, 'model.options.nEstimators', '100000');
    await settled(page);
    await button(page, 'Run study').click();
    await button(page, 'Cancel run').click();
    await page.getByText('The run was cancelled').waitFor();
    await type(page, 'model.options.nEstimators', '5');
    await run(page);
    expect(await shownResult(page)).toMatchObject({ synthetic: false, trials: 1, bars: 5105 });
  });

  test.skipIf(!hasMarketFiles)('1.9 million ticks load off the page’s thread, and zoom to single trades', async () => {
    const page = await open(linkTo('study/data', IDLE));
    await settled(page);
    // A page that read the file itself would draw no frames meanwhile.
    const reading = await page.evaluateHandle(() => {
      const seen = { frames: 0 };
      const onFrame = () => {
        if (document.querySelector('progress[aria-label=Reading]')) seen.frames++;
        requestAnimationFrame(onFrame);
      };
      onFrame();
      return seen;
    });
    await page.locator('input[type=file]').setInputFiles(marketFile('ticks/SPY_2013-10-07_to_11_trades.csv.gz'));
    await settled(page);
    expect((await reading.jsonValue()).frames).toBeGreaterThan(3);
    expect(await stat(page, 'Trades')).toBe('1,887,460');

    const inView = async () =>
      Number((await page.locator('.zoom output').innerText()).split(' ')[0].replaceAll(',', ''));
    await page.locator('canvas').hover();
    await page.mouse.wheel(0, -500);
    await expect.poll(inView, { timeout: 30_000 }).toBeLessThan(500_000);
    for (let press = 0; press < 16; press++) await page.locator('canvas').press('+');
    expect(await inView()).toBe(12);
    await goTo(page, 'Bars');
    expect(await inView()).toBeGreaterThan(50);
  });
});

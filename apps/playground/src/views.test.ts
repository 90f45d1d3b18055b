import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { afml, scratchFolder } from '../../../packages/cli/src/fixtures/afml.js';
import { hasChromium } from '../../../test/chromium.js';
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
  usePlayground,
} from './fixtures/browser.js';
import { STARTER_PLUGIN } from './views/plugin/starter.js';

const PICTURES = {
  Data: ['Synthetic, with an edge'],
  Bars: ['Candles'],
  Labels: ['Events and barriers'],
  Features: ['Price, SADF and a feature', 'Minimum d'],
  Model: ['importance'],
  Validation: ['Walk-forward folds', 'Combinatorial purged splits', 'CPCV paths'],
  Verdict: ['Net equity', 'DSR as you keep trying'],
  Portfolio: ['Weights', 'Cluster tree', 'before ordering', 'after ordering', 'Walk-forward comparison'],
  'Trading rules': ['each exit rule'],
  'Strategy risk': ['precision', 'frequency'],
  Plugin: ['On the study’s bars'],
};

const PANEL = [
  'date,<i>calm</i>,wild',
  ...Array.from({ length: 400 }, (_, day) =>
    [
      new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10),
      100 * Math.exp(0.01 * Math.sin(day)),
      100 * Math.exp(0.02 * Math.cos(day)),
    ].join(),
  ),
].join('\n');

/** Serves the built site under a path, with none of the headers that `afml playground` adds. */
async function plainHost() {
  const types: Record<string, string> = {
    '.html': 'text/html',
    '.js': 'text/javascript',
    '.css': 'text/css',
    '.svg': 'image/svg+xml',
  };
  const server = createServer(async ({ url = '' }, response) => {
    const body = await readFile(new URL(url.replace('/site/', '../dist/'), import.meta.url)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { 'Content-Type': types[extname(url)] ?? 'text/plain' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/site/index.html`;
}

async function check(page: Page, source: string) {
  await page.getByRole('textbox', { name: 'Plugin code' }).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
  await page.keyboard.press('Control+Enter');
}

describe.skipIf(!hasChromium)('the views in Chromium', { timeout: 300_000 }, () => {
  const open = usePlayground();

  test('from a plain static host, every view draws its pictures and fits a phone', async () => {
    const page = await open((await plainHost()) + linkTo('study/data', QUICK), {
      viewport: { width: 360, height: 740 },
      colorScheme: 'dark',
    });
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
    for (const [view, pictures] of Object.entries(PICTURES)) {
      await goTo(page, view);
      for (const name of pictures)
        expect(await page.getByRole('region', { name }).getByRole('img').count(), name).toBeGreaterThan(0);
      expect(await page.getByRole('alert').allInnerTexts(), view).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(360);
    }
  });

  test('a link carries the settings, and neither code nor a path to any', async () => {
    const study = { ...IDLE.study, name: 'Shared', plugins: ['./mine.js'] };
    const page = await open(linkTo('risk', { ...IDLE, study, plugin: STARTER_PLUGIN, pluginDraft: 'throw 1' }));
    await page.getByLabel('Precision', { exact: true }).fill('0.6');
    await page.keyboard.press('Enter');
    await button(page, 'Share').click();
    const link = await page.getByLabel('Link').inputValue();
    expect(link).toContain('Shared');
    expect(link).not.toMatch(/plugin|mine/i);

    const other = await open(link);
    await settled(other);
    // Bets of +0.5% and -1% lose money at a precision under two thirds.
    expect([await other.locator('.verdict h2').innerText(), await stat(other, 'Break-even precision')]).toEqual([
      'Too risky',
      '66.7%',
    ]);
    await page.keyboard.press('Escape');
    await goTo(page, 'Plugin');
    expect(await page.locator('.editor').innerText()).not.toContain('throw 1');
  });

  test('a panel’s names stay text, and the quieter of two assets gets the larger weight', async () => {
    const page = await open(linkTo('portfolio', IDLE));
    await drop(page, 'panel.csv', PANEL);
    expect(await stat(page, 'Assets')).toBe('2');
    expect(parseFloat(await stat(page, 'Largest weight'))).toBeCloseTo(80, 0);
    expect(await page.getByRole('region', { name: 'Weights' }).textContent()).toMatch(/<i>calm<\/i>.*wild/s);
  });

  test('a study’s file shows its own dates, and is offered in the Portfolio view', async () => {
    const page = await open(linkTo('study/data', IDLE));
    await drop(page, 'panel.csv', PANEL);
    expect([await stat(page, 'From'), await stat(page, 'To')]).toEqual(['2020-01-01', '2021-02-03']);
    await goTo(page, 'Portfolio');
    await page.getByRole('radio', { name: 'panel.csv' }).click();
    await settled(page);
    expect(await stat(page, 'Assets')).toBe('2');
    expect(await page.getByRole('radio', { name: 'panel.csv' }).isChecked()).toBe(true);
  });

  test('a plugin that hangs can be stopped, one that looks ahead is refused, and a sound one joins the study', async () => {
    const page = await open(linkTo('plugin', IDLE));
    await page.getByRole('heading', { name: 'Conforms' }).waitFor();
    await check(page, 'for (;;);');
    await page.getByText('Checking the plugin').waitFor();
    await button(page, 'Cancel').click();
    await page.getByText('The run was cancelled').waitFor();
    await check(page, 'let a;\nconst = 1;');
    expect(await page.getByRole('alert').innerText()).toContain('plugin.ts, line 2');

    await check(page, STARTER_PLUGIN.replace('(close - closes[0])', '(bars.close[bars.close.length - 1] - close)'));
    await page.getByRole('heading', { name: 'Does not conform' }).waitFor();
    expect(await page.locator('.checks .bad').allInnerTexts()).toContainEqual(expect.stringContaining('look ahead'));
    expect(await button(page, 'Use in the study').isDisabled()).toBe(true);

    await button(page, 'Restore the example').click();
    await button(page, 'Check and plot').click();
    await button(page, 'Use in the study').click();
    await page.locator('[data-option="features.2"] summary').click();
    expect(await option(page, 'features.2.options.window').locator('input').inputValue()).toBe('20');
    await run(page);
    const cwd = scratchFolder();
    await exportTo(page, cwd, ['study.json', 'study.ts', 'plugin.ts', 'sp500-2000.csv']);
    const { verdict, dsr } = await shownResult(page);
    for (const file of ['study.json', 'study.ts']) {
      const { status, stderr, json } = afml(['run', file, '--json', '--ledger', `${file}.ledger`], { cwd });
      expect(status, stderr).toBe(0);
      expect(json()).toMatchObject({ verdict, dsr: expect.closeTo(dsr as number, 9) });
    }
  });
});

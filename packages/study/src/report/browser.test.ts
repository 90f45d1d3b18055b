import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { hasChromium, launchChromium } from '../../../../test/chromium.js';
import { allocationReport, fullResult, ODD_NAME, ruleReport, universeResult } from './fixtures/results.js';
import { renderAllocationReport, renderReport, renderTradingRuleReport } from './index.js';

let browser: Browser;
beforeAll(async () => void (hasChromium && (browser = await launchChromium())));
afterAll(() => browser?.close());

async function open(html: string) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const complaints: string[] = [];
  page.on('request', (request) => complaints.push(request.url()));
  page.on('console', (message) => complaints.push(message.text()));
  await page.setContent(html);
  return { page, complaints };
}

const layoutOf = (page: Page) =>
  page.evaluate(() => {
    const shown = (root: ParentNode) => [...root.querySelectorAll('svg')].filter((svg) => svg.checkVisibility());
    const strayText = shown(document).flatMap((svg) => {
      const frame = svg.getBoundingClientRect();
      return [...svg.querySelectorAll('text')].filter((text) => {
        const { left, right } = text.getBoundingClientRect();
        return left < frame.left - 2 || right > frame.right + 2;
      });
    });
    return {
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      drawingsPerFigure: [...new Set([...document.querySelectorAll('figure')].map((figure) => shown(figure).length))],
      strayText: strayText.map((text) => text.textContent),
    };
  });

describe.skipIf(!hasChromium).each([
  ['a study', async () => renderReport(await fullResult())],
  ['a universe', async () => renderReport(await universeResult())],
  ['an allocation', async () => renderAllocationReport(await allocationReport())],
  ['a trading rule', async () => renderTradingRuleReport(ruleReport())],
])('the report of %s', (_, render) => {
  let html: string;
  beforeAll(async () => void (html = await render()));

  test('has no script, makes no request, and keeps names as text', async () => {
    const { page, complaints } = await open(html);
    expect(await page.locator('script, mark').count()).toBe(0);
    expect(await page.locator('main').innerText()).toContain(ODD_NAME);
    expect(complaints).toEqual([]);
  });

  test('shows each chart once and whole, with no sideways scrolling, from a phone to a desktop', async () => {
    const { page } = await open(html);
    for (const width of [320, 500, 768, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      expect({ width, ...(await layoutOf(page)) }).toEqual({
        width,
        overflow: 0,
        drawingsPerFigure: [1],
        strayText: [],
      });
    }
  });
});

test.skipIf(!hasChromium)('a report ends with the exact study', async () => {
  const result = await fullResult();
  const { page } = await open(renderReport(result));
  expect(JSON.parse(await page.locator('section:last-child pre').innerText())).toEqual(result.study);
});

test.skipIf(!hasChromium)('a report follows a dark preference on screen and prints on white', async () => {
  const { page } = await open(renderTradingRuleReport(ruleReport()));
  const background = async (media: 'screen' | 'print') => {
    await page.emulateMedia({ media, colorScheme: 'dark' });
    return page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  };
  expect(await background('screen')).not.toBe('rgb(255, 255, 255)');
  expect(await background('print')).toBe('rgb(255, 255, 255)');
});

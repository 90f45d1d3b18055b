import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { launchChromium } from './chromium.js';

interface Vite {
  build(config: object): Promise<unknown>;
  preview(config: object): Promise<{ resolvedUrls: { local: string[] } | null; close(): Promise<void> }>;
}

/** Bundles a module beside a package's dependencies, runs it in Chromium, and gives what it set `window.result` to. */
export async function resultInBrowser(vite: Vite, packageFolder: URL, source: string, graphics?: string[]) {
  const root = mkdtempSync(join(tmpdir(), 'afml-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  symlinkSync(fileURLToPath(new URL('node_modules', packageFolder)), join(root, 'node_modules'));
  symlinkSync(fileURLToPath(new URL('dist', packageFolder)), join(root, 'plugin'));
  writeFileSync(join(root, 'main.js'), source);
  writeFileSync(join(root, 'index.html'), '<script type="module" src="./main.js"></script>');
  const config = { root, configFile: false, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } };
  await vite.build(config);
  const server = await vite.preview(config);
  onTestFinished(() => server.close());
  const browser = await launchChromium(graphics);
  onTestFinished(() => browser.close());

  const page = await browser.newPage();
  const failed = new Promise<never>((_, reject) => page.on('pageerror', reject));
  await page.goto(server.resolvedUrls?.local[0] ?? '');
  return (await Promise.race([page.waitForFunction('window.result', null, { timeout: 90_000 }), failed])).jsonValue();
}

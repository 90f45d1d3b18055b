import { execSync } from 'node:child_process';
import { type Browser, chromium } from 'playwright-core';

/** Starts the system's browser, which `.ci/run` installs. */
export const launchChromium = (): Promise<Browser> =>
  chromium.launch({
    executablePath: execSync('command -v chromium || command -v google-chrome', { encoding: 'utf8' }).trim(),
  });

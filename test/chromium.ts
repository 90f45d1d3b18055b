import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const folders = process.env.PATH?.split(delimiter) ?? [];
const executablePath =
  process.env.AFML_CHROMIUM ??
  ['chromium', 'google-chrome'].flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

/** Browser tests skip, visibly, when this is false. */
export const hasChromium = executablePath !== undefined;

/** Starts the system's browser, which `.ci/run` installs, or the one that `AFML_CHROMIUM` names. */
export const launchChromium = (): Promise<Browser> =>
  chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });

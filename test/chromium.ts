import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const folders = process.env.PATH?.split(delimiter) ?? [];
const executablePath =
  process.env.AFML_CHROMIUM ??
  ['chromium', 'google-chrome'].flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

/** Browser tests skip, visibly, when this is false. */
export const hasChromium = executablePath !== undefined;

/** WebGPU and WebGL on the processor, so that their shaders run on any machine. */
export const SOFTWARE_GPU = [
  '--enable-unsafe-webgpu',
  '--enable-unsafe-swiftshader',
  '--use-webgpu-adapter=swiftshader',
  '--use-angle=swiftshader',
];

/** Starts the system's browser, which `.ci/run` installs, or the one that `AFML_CHROMIUM` names. */
export const launchChromium = (graphics = ['--disable-gpu']): Promise<Browser> =>
  chromium.launch({ executablePath, args: [...graphics, '--disable-quic'] });

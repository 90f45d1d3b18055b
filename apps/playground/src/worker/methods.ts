import { describeComponents } from './describe.js';
import { exportLedger, resetLedger } from './ledgers.js';
import { openMarket, summariseMarket } from './markets.js';
import { tryPlugin } from './plugin-trial.js';
import { studyAsTypeScript } from './typescript.js';
import { allocate, compare } from './portfolio.js';
import { barsPicture, featuresPicture, labelsPicture, outline, splitsPicture } from './stages.js';
import { run } from './run.js';
import { risk, tradingRule } from './rules.js';

/** All that the page may ask of a worker. Inputs and outputs are plain data. */
export const methods = {
  describeComponents,
  openMarket,
  summariseMarket,
  outline,
  barsPicture,
  labelsPicture,
  featuresPicture,
  splitsPicture,
  run,
  exportLedger,
  resetLedger,
  allocate,
  compare,
  tradingRule,
  risk,
  tryPlugin,
  studyAsTypeScript,
};

export type Methods = typeof methods;

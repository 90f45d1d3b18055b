import type { DefineCommand } from './command.js';

type Entry = [description: string, load: () => Promise<{ define: DefineCommand }>];

export const COMMANDS: Record<string, Entry> = {
  run: ['Study a market file, or run a study file, and give a verdict', () => import('./commands/run.js')],
  inspect: ['Say what a market file holds', () => import('./commands/inspect.js')],
  bars: ['Turn trades into bars', () => import('./commands/bars.js')],
  synth: ['Write a synthetic market, with or without a planted edge', () => import('./commands/synth.js')],
  trials: ['List, compare or declare the trials in the ledger', () => import('./commands/trials.js')],
  audit: ['Check a study for look-ahead', () => import('./commands/audit.js')],
  calibrate: ['Measure a study’s false-discovery rate and power', () => import('./commands/calibrate.js')],
  allocate: ['Build a portfolio from a panel of prices', () => import('./commands/allocate.js')],
  otr: ['Find the best profit-take and stop-loss for a mean-reverting process', () => import('./commands/otr.js')],
  risk: ['Estimate the probability that a strategy fails', () => import('./commands/risk.js')],
  predict: ['Run a frozen strategy on a file or on standard input', () => import('./commands/predict.js')],
  plugin: ['Create, check or list plugins', () => import('./commands/plugin.js')],
  worker: ['Serve tasks from a Redis cluster', () => import('./commands/worker.js')],
  playground: ['Serve the browser playground on this machine', () => import('./commands/playground.js')],
};

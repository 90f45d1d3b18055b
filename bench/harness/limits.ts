import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type LimitResult, report, type Targets } from './results.js';
import { time, type TimingOptions } from './timing.js';

/** Reports a figure that has a bound instead of a peer. The bound is a ceiling unless `higherIsBetter`. */
export function limit(row: Omit<LimitResult, 'kind'>): void {
  report({ kind: 'limit', ...row });
}

export interface Growth extends Targets, TimingOptions {
  name: string;
  size: number;
  /** Builds the input of that size, off the clock, and returns the call to time. */
  prepare: (size: number) => () => unknown;
}

/**
 * Reports how many times more CPU time the job takes at ten times the size. The default bound is what n log n allows,
 * with half as much again for input that outgrows the processor's caches.
 */
export async function growth({ name, size, prepare, must, goal, ...options }: Growth): Promise<void> {
  const small = await time(prepare(size), options);
  const large = await time(prepare(10 * size), options);
  const allowed = (15 * Math.log(10 * size)) / Math.log(size);
  limit({ name, value: large.cpuSeconds / small.cpuSeconds, unit: '×', must: must ?? allowed, goal });
}

// On Linux a child's peak starts at its parent's size, so a small process goes in between.
const launcher = `
  const { spawnSync } = require('node:child_process');
  process.exit(spawnSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' }).status ?? 1);`;

/** The peak resident memory, in MB, of `node ...nodeArguments`, its worker threads included. */
export function peakMemory(nodeArguments: string[]): number {
  const file = resolve('peak-memory.txt');
  const recorder = new URL('record-peak-memory.js', import.meta.url).href;
  const { status } = spawnSync(process.execPath, ['-e', launcher, '--', '--import', recorder, ...nodeArguments], {
    stdio: 'inherit',
    env: { ...process.env, AFML_BENCH_PEAK_MEMORY: file },
  });
  if (status !== 0) throw new Error(`node ${nodeArguments.join(' ')} ended with exit ${status}`);
  return (Number(readFileSync(file, 'utf8')) * 1024) / 1e6;
}

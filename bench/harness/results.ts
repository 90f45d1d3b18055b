import { appendFileSync } from 'node:fs';
import type { Timing } from './timing.js';

/** What a row has to reach, and what it aims for. */
export interface Targets {
  must?: number;
  goal?: number;
}

export interface RaceResult extends Targets {
  kind: 'race';
  name: string;
  peer: string;
  ours: Timing;
  /** The peer's timing, or why there is none to compare with. */
  theirs: Timing | 'peer absent' | 'peer failed' | 'results differ';
}

export interface LimitResult extends Targets {
  kind: 'limit';
  name: string;
  value: number;
  unit: string;
  higherIsBetter?: boolean;
}

export type Result = RaceResult | LimitResult | { kind: 'failure'; name: string; problem: string };

/** Hands a result to the runner. */
export function report(result: Result): void {
  const file = process.env.AFML_BENCH_RESULTS;
  if (!file) throw new Error('Start benchmark rows through the runner: npm run bench -- NAME');
  appendFileSync(file, `${JSON.stringify(result)}\n`);
}

function verdict(result: Result): string {
  if (result.kind === 'failure') return `no: ${result.problem}`;
  let reaches: (target: number) => boolean;
  if (result.kind === 'limit') {
    const { value, higherIsBetter } = result;
    // JSON has turned a NaN into null, which would compare as zero.
    if (!Number.isFinite(value)) return 'no: not measured';
    reaches = (target) => (higherIsBetter ? value >= target : value <= target);
  } else {
    const { ours, theirs } = result;
    if (typeof theirs === 'string') return `no: ${theirs}`;
    reaches = (target) => theirs.seconds / ours.seconds >= target;
  }
  if (result.goal !== undefined && reaches(result.goal)) return 'Goal';
  if (result.must === undefined) return '–';
  return reaches(result.must) ? 'Must' : 'no';
}

export const isMet = (result: Result): boolean => !verdict(result).startsWith('no');

const figure = (value?: number, unit = ''): string =>
  Number.isFinite(value) ? `${value?.toLocaleString('en-US', { maximumSignificantDigits: 3 })}${unit}` : '–';

function table(header: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  return [[header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')];
}

function raceCells(result: RaceResult, cpu: boolean): string[] {
  const theirs = typeof result.theirs === 'string' ? undefined : result.theirs;
  const columns = (clock: keyof Timing): string[] => [
    figure(result.ours[clock]),
    figure(theirs?.[clock]),
    figure(theirs && theirs[clock] / result.ours[clock], '×'),
  ];
  const targets = [figure(result.must, '×'), figure(result.goal, '×'), verdict(result)];
  return [result.name, result.peer, ...columns('seconds'), ...(cpu ? columns('cpuSeconds') : []), ...targets];
}

function limitCells(result: LimitResult): string[] {
  const unit = result.unit === '×' ? '×' : ` ${result.unit}`;
  const bound = (target?: number): string =>
    target === undefined ? '–' : `${result.higherIsBetter ? '≥' : '≤'} ${figure(target, unit)}`;
  return [result.name, figure(result.value, unit), bound(result.must), bound(result.goal), verdict(result)];
}

/** Markdown tables of the races, the limits, and the files that did not finish. */
export function formatTables(results: Result[], { cpu }: { cpu: boolean }): string {
  const cpuHeader = cpu ? ['afml CPU, s', 'Peer CPU, s', 'CPU ratio'] : [];
  return [
    ...table(
      ['Workload', 'Peer', 'afml, s', 'Peer, s', 'Ratio', ...cpuHeader, 'Must', 'Goal', 'Met'],
      results.flatMap((result) => (result.kind === 'race' ? [raceCells(result, cpu)] : [])),
    ),
    ...table(
      ['Limit', 'Measured', 'Must', 'Goal', 'Met'],
      results.flatMap((result) => (result.kind === 'limit' ? [limitCells(result)] : [])),
    ),
    ...table(
      ['File', 'Met'],
      results.flatMap((result) => (result.kind === 'failure' ? [[result.name, verdict(result)]] : [])),
    ),
  ].join('\n\n');
}

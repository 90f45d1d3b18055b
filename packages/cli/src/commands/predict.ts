import { existsSync, renameSync, rmSync } from 'node:fs';
import { AfmlError, type Bars, type Note, throwIfCancelled, type Ticks } from '@afml/core';
import { readFileBytes, writeFileAtomic } from '@afml/core/node';
import { loadPlugins } from '@afml/plugins/node';
import {
  loadStrategy,
  type Signal,
  type Strategy,
  strategyInfo,
  type StrategyStream,
  type StreamOptions,
} from '@afml/study';
import type { DefineCommand } from '../command.js';
import { feed, type FeedListener } from '../feed.js';
import { addReadFlags, type ReadFlags, readOptionsFrom } from '../read-flags.js';
import { printAside } from '../terminal.js';

interface Flags extends ReadFlags {
  state?: string;
  feed?: StreamOptions['feed'];
  warmUp?: string;
  plugin?: string[];
  bets?: boolean;
}

const iso = (time: number): string => new Date(time).toISOString();

function lineOf({ time, instrument, position, bar, close, bets }: Signal, listsBets = false): string {
  const { side = null, probability = null, profitPrice = null, stopPrice = null } = bets.at(-1) ?? {};
  const line = {
    time: iso(time),
    instrument,
    position,
    bar,
    close,
    openBets: bets.length,
    side,
    probability,
    profitPrice,
    stopPrice,
  };
  return `${JSON.stringify(listsBets ? { ...line, bets: bets.map((bet) => ({ ...bet, time: iso(bet.time) })) } : line)}\n`;
}

/** A strategy file names its plugins, but only the user may say which code to run. */
async function openStrategy(file: string, plugins: string[] = []): Promise<Strategy> {
  const bytes = await readFileBytes(file);
  const [needed] = strategyInfo(bytes, file).plugins;
  if (needed !== undefined && plugins.length === 0) {
    throw new AfmlError('plugin', 'The strategy needs this plugin', {
      plugin: needed,
      remedy: `Add --plugin ${needed}, or its path`,
    });
  }
  return loadStrategy(bytes, { components: await loadPlugins(plugins) }).ready();
}

/** Resolves once the reader has taken the text, so a slow reader holds back the input. */
const write = (text: string): Promise<void> =>
  new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));

const stagedPath = (state: string): string => `${state}.next`;

/**
 * The state moves on only after its lines are out, so a kill never loses one. It is written beforehand and renamed
 * afterwards, which leaves the least room for a kill to repeat one.
 */
async function emit(text: string, stream: StrategyStream, state: string | undefined): Promise<void> {
  if (state) writeFileAtomic(stagedPath(state), stream.snapshot());
  if (text) await write(text);
  if (state) renameSync(stagedPath(state), state);
}

function warningsFor({ info }: Strategy, rows: Ticks | Bars, signals: readonly Signal[]): string[] {
  const overlaps = signals.length > 0 && signals[0].time <= info.training.to;
  return [
    overlaps &&
      `The data overlaps the training period, which ends at ${iso(info.training.to)}. Positions up to then are in sample, and look better than they are.`,
    info.input === 'ticks' &&
      !('price' in rows) &&
      'The strategy makes its own bars from trades. These bars must have been made the same way.',
  ].filter((warning) => warning !== false);
}

export const define: DefineCommand = (command, signal) => {
  command
    .argument('<strategy>', 'a strategy.afml that `afml run` wrote')
    .argument('<source>', 'a market file, or - for CSV or JSON lines on standard input')
    .option('--state <file>', 'keep the state here, and resume from it')
    .option(
      '--feed <kind>',
      'whether a resumed feed "continues" after its last row or "replays" (default: as its rows show)',
    )
    .option('--warm-up <file>', 'history to run through first, printing nothing')
    .option('--plugin <name>', 'a plugin that the strategy needs; may be repeated', (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .option('--bets', 'list every open bet on each line')
    .option('--json', 'print JSON lines, as it always does');
  addReadFlags(command).action(async (file: string, source: string, flags: Flags) => {
    const strategy = await openStrategy(file, flags.plugin);
    const said = new Set<string>();
    const sayOnce = (text: string): void => {
      if (!said.has(text)) printAside(text);
      said.add(text);
    };
    let hasRejected = false;
    const listener: FeedListener = {
      onRejected({ message }) {
        hasRejected = true;
        printAside(`warning: ${message}`);
      },
      onNotes: (notes: Note[]) => notes.forEach(({ message }) => sayOnce(`note: ${message}`)),
    };
    if (strategy.info.verdict !== 'edge')
      sayOnce(`warning: The study's verdict on this strategy was ${strategy.info.verdict}.`);

    // A closed pipe ends the process between staging a state and renaming it.
    const staged = flags.state && stagedPath(flags.state);
    process.once('exit', () => staged && existsSync(staged) && rmSync(staged));

    const snapshot = flags.state && existsSync(flags.state) ? await readFileBytes(flags.state) : undefined;
    const options = { ...strategy.info.readOptions, ...readOptionsFrom(flags) };
    const resume = (from?: Uint8Array): StrategyStream =>
      strategy.stream({
        snapshot: from,
        feed: flags.feed,
        onRejected: listener.onRejected,
        onNote: ({ message }) => printAside(`warning: ${message}`),
      });
    let stream = resume(snapshot);
    if (flags.warmUp && !snapshot) {
      for await (const rows of feed(flags.warmUp, options, signal, listener)) stream.warmUp(rows);
      // As after a resume, a feed that overlaps the history is not counted twice.
      stream = resume(stream.snapshot());
    }

    let read = 0;
    for await (const rows of feed(source, options, signal, listener)) {
      throwIfCancelled(signal);
      read += rows.time.length;
      const signals = stream.push(rows);
      for (const warning of warningsFor(strategy, rows, signals)) sayOnce(`warning: ${warning}`);
      await emit(signals.map((each) => lineOf(each, flags.bets)).join(''), stream, flags.state);
    }
    if (stream.replayed > 0) printAside(`note: Passed over ${stream.replayed} rows that had been seen before.`);
    throwIfCancelled(signal);
    if (hasRejected && read === stream.rejected) {
      throw new AfmlError('bad-input', 'No row could be used', { file: source, remedy: 'See the warnings above' });
    }
  });
};

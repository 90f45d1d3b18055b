import { createRequire } from 'node:module';
import type { AfmlError } from '@afml/core';
import { Command, CommanderError } from 'commander';
import { COMMANDS } from './commands.js';
import { printAside } from './terminal.js';

const EXIT = { ok: 0, ourFault: 1, badInput: 2, interrupted: 130 };
// How long a command has, after Ctrl-C, to stop its workers and tidy up.
const GRACE_MS = 3000;

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
  // By name, so that `afml --help` need not load core.
  const code = (error as Error)?.name === 'AfmlError' ? (error as AfmlError).code : 'internal';
  if (code === 'internal') {
    printAside(`afml: this is a fault in afml; please report it.\n${(error as Error)?.stack ?? error}`);
    return EXIT.ourFault;
  }
  printAside(code === 'cancelled' ? 'afml: interrupted' : `afml: ${(error as Error).message}`);
  return code === 'cancelled' ? EXIT.interrupted : code === 'worker' ? EXIT.ourFault : EXIT.badInput;
}

function abortOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => {
      if (controller.signal.aborted) process.exit(EXIT.interrupted);
      controller.abort();
      setTimeout(() => process.exit(EXIT.interrupted), GRACE_MS).unref();
    });
  }
  return controller.signal;
}

function onOutputError(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may leave early; that is its choice, not a fault.
  if (error.code === 'EPIPE') process.exit(EXIT.ok);
  printAside(`afml: cannot write the output: ${error.message}. Free some space, or send it elsewhere.`);
  process.exit(EXIT.badInput);
}

export async function main(args: string[]): Promise<void> {
  process.stdout.on('error', onOutputError);
  process.stderr.on('error', () => {});
  const { version } = createRequire(import.meta.url)('../package.json') as { version: string };
  const program = new Command('afml')
    .description('Does this strategy have an edge? Advances in Financial Machine Learning, on the command line.')
    .version(version)
    .configureOutput({
      outputError: (text) =>
        printAside(
          `afml: ${text
            .replace(/^error: /, '')
            .trim()
            .replaceAll('\n', ' ')}. See --help.`.replace(/([.?]\)?)\. See/, '$1 See'),
        ),
    })
    .exitOverride();
  const typed = args[0] === 'help' ? args[1] : args[0];
  try {
    for (const [name, [description, load]] of Object.entries(COMMANDS)) {
      const command = program.command(name).description(description);
      if (name === typed) (await load()).define(command, abortOnSignals());
    }
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = report(error);
  }
}

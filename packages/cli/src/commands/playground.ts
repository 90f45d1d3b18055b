import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { AfmlError } from '@afml/core';
import { InvalidArgumentError } from 'commander';
import { type DefineCommand, integerArgument } from '../command.js';
import { LOOPBACK, serveSite } from '../playground/serve-site.js';
import { print, printAside } from '../terminal.js';

// A browser keeps a page's trials by its address, so the default port is fixed.
const DEFAULT_PORT = 4180;

function portArgument(text: string): number {
  const port = integerArgument(text);
  if (port < 0 || port > 65535) throw new InvalidArgumentError('Give a port from 0 to 65535.');
  return port;
}

function siteFolder(): string {
  const page = new URL(import.meta.resolve('@afml/playground/index.html'));
  if (existsSync(page)) return fileURLToPath(new URL('.', page));
  throw new AfmlError('unavailable', 'The playground has not been built', { remedy: 'Run "npm run build"' });
}

export const define: DefineCommand = (command, signal) => {
  command
    .option('--port <n>', 'the port to listen on; 0 takes any that is free', portArgument, DEFAULT_PORT)
    .action(async ({ port }: { port: number }) => {
      const server = await serveSite(siteFolder(), port);
      print(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
      printAside('The playground is at that address, for this machine only. Ctrl-C stops it.');
      if (!signal.aborted) await once(signal, 'abort');
      server.close();
      server.closeAllConnections();
    });
};

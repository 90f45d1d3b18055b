import { type DefineCommand, integerArgument } from '../command.js';
import { printAside } from '../terminal.js';

interface Flags {
  redis?: string;
  plugin?: string[];
  workers?: number;
}

export const define: DefineCommand = (command, signal) => {
  command
    .option('--redis <url>', 'redis:// or rediss:// URL (default: AFML_REDIS_URL)')
    .option(
      '--plugin <name>',
      'a plugin to load, by package name or path; repeat for more',
      (name, names: string[] = []) => [...names, name],
    )
    .option('--workers <n>', 'threads to use (default: every core)', integerArgument)
    .action(async ({ redis: url, plugin: plugins, workers }: Flags) => {
      const { serveCluster } = await import('@afml/study/cluster');
      await serveCluster({ url, plugins, workers, signal, onLog: printAside });
      printAside('Stopped.');
    });
};

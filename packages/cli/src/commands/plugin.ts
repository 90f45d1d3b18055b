import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { AfmlError, COMPONENT_KINDS, type ComponentKind } from '@afml/core';
import { checkConformance, type ConformanceReport, type Registry } from '@afml/plugins';
import { loadPlugins, scaffoldPlugin } from '@afml/plugins/node';
import { components } from '@afml/study';
import { Option } from 'commander';
import { type DefineCommand, integerArgument } from '../command.js';
import { formatSummary, summarise } from '../plugin/describe.js';
import { formatTable, print, printJson, showProgress } from '../terminal.js';

/** On a command line, "my-plugin" means the folder of that name if there is one. */
const load = (names: string[]): Promise<Registry> =>
  loadPlugins(names.map((name) => (existsSync(name) ? resolve(name) : name)));

function create(folder: string, flags: { name?: string }): void {
  const { name, files } = scaffoldPlugin(folder, flags);
  print(`Wrote ${name} in ${folder}:\n${files.map((file) => `  ${file}`).join('\n')}`);
  print('\nIn that folder, run "npm install", "npm test" and "afml run study.json".');
}

function printReport({ results }: ConformanceReport): void {
  const failed = results.filter(({ passed }) => !passed);
  print(
    formatTable(
      results.map(({ id, check, passed }) => [id, check, passed ? 'ok' : 'FAILED']),
      'left',
    ),
  );
  for (const { message } of failed) print(`\n${message}`);
  print(`\n${results.length - failed.length} of ${results.length} checks passed.`);
}

async function check(
  name: string,
  { json, ...sampling }: { json?: boolean; rows?: number; seed?: number },
  signal: AbortSignal,
): Promise<void> {
  const { plugins } = await load([name]);
  const report = await checkConformance(plugins, {
    ...sampling,
    signal,
    onProgress: (progress) => showProgress('Checking', progress),
  });
  if (report.results.length === 0) {
    throw new AfmlError('plugin', 'It has no components to check', {
      plugin: name,
      remedy: 'List them in definePlugin',
    });
  }
  // A faulty plugin is bad input, and a script must be able to tell.
  if (!report.passed) process.exitCode = 2;
  if (json) printJson(report);
  else printReport(report);
}

async function list(names: string[], { kind, json }: { kind?: ComponentKind; json?: boolean }): Promise<void> {
  const classes = names.length > 0 ? [...(await load(names))] : components;
  const summaries = classes.filter((type) => !kind || type.kind === kind).map(summarise);
  if (json) printJson(summaries);
  else print(summaries.map(formatSummary).join('\n\n') || `There is no ${kind ?? 'component'} among them.`);
}

export const define: DefineCommand = (command, signal) => {
  command
    .command('new')
    .description('Write a publishable package with a bar, a feature, a model and their tests')
    .argument('<dir>', 'a new or empty folder')
    .option('--name <name>', 'the package’s name (default: the folder’s)')
    .action(create);
  command
    .command('check')
    .description('Run the conformance kit on a built plugin')
    .argument('[plugin]', 'a folder, a file or an installed package', '.')
    .option('--rows <n>', 'bars in the sample (default: 800)', integerArgument)
    .option('--seed <n>', 'seed of the sample', integerArgument)
    .option('--json', 'print JSON')
    .action((name: string, flags: object) => check(name, flags, signal));
  command
    .command('list')
    .description('Show components and their options')
    .argument('[plugins...]', 'folders, files or installed packages; default: the built-in components')
    .addOption(new Option('--kind <kind>', 'only components of this kind').choices(COMPONENT_KINDS))
    .option('--json', 'print JSON')
    .action(list);
};

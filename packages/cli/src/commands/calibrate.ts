import type { Progress } from '@afml/core';
import { bootstrapStudy, calibrate, type Calibration, type Rate } from '@afml/study';
import { Option } from 'commander';
import { type DefineCommand, integerArgument, numberArgument } from '../command.js';
import { addClusterFlag, addStudyArgument, type ClusterFlags, studyFrom, withExecutor } from '../study-argument.js';
import { formatTable, print, printJson, showProgress, percent } from '../terminal.js';

interface Flags extends ClusterFlags {
  markets?: number;
  edges?: number[];
  edgeMarkets?: number;
  halfLife?: number;
  bars?: number;
  bootstrap?: number;
  blockLength?: number;
}

const COLUMNS = ['Markets', 'Inconclusive', 'Called an edge', '95% interval'];
const cells = ({ markets, inconclusive, rate, low, high }: Rate): string[] => [
  String(markets),
  String(inconclusive),
  percent(rate, 1),
  `${percent(low, 1)} to ${percent(high, 1)}`,
];

function formatCalibration({ bars, falseDiscovery, noEdge, power }: Calibration): string {
  const idle =
    falseDiscovery &&
    formatTable([
      ['No edge, no costs', ...COLUMNS],
      ...noEdge.map((row) => [row.kind, ...cells(row)]),
      ['False-discovery rate', ...cells(falseDiscovery)],
    ]);
  const planted =
    power.length > 0 &&
    formatTable([
      ['Planted edge (power)', 'Primary’s t', ...COLUMNS],
      ...power.map((row) => [row.kind, row.t.toFixed(1), ...cells(row)]),
    ]);
  return [`Simulated markets of ${bars.toLocaleString('en-US')} bars.`, idle, planted].filter(Boolean).join('\n\n');
}

export const define: DefineCommand = (command, signal) => {
  command
    .option('--markets <n>', 'markets of each kind (default: 20)', integerArgument)
    .option('--edges <t,...>', 'sizes of planted edge, as a primary’s t-statistic after costs (default: 4,8)', (text) =>
      text.split(',').map(numberArgument),
    )
    .option('--edge-markets <n>', 'markets for each planted edge; 0 skips them (default: --markets)', integerArgument)
    .option('--half-life <bars>', 'of a planted edge (default: 5)', numberArgument)
    .option('--bars <n>', 'bars in each market (default: as in the data, or 5000)', integerArgument)
    .addOption(
      new Option('--bootstrap <paths>', 'run on block-bootstrapped histories of the data instead')
        .argParser(integerArgument)
        .conflicts(['markets', 'edges', 'edgeMarkets', 'halfLife', 'bars']),
    )
    .addOption(
      new Option('--block-length <bars>', 'mean length of a bootstrapped block')
        .argParser(numberArgument)
        .implies({ bootstrap: 20 }),
    );
  addStudyArgument(addClusterFlag(command)).action((files: string[], flags: Flags) =>
    withExecutor(flags, signal, async (executor) => {
      const { study, folder } = await studyFrom(files, flags);
      const { markets, edges, edgeMarkets, halfLife, bars, bootstrap, blockLength } = flags;
      const run = {
        folder,
        signal,
        executor,
        onProgress: (progress: Progress) => showProgress('markets', progress),
      };
      if (bootstrap !== undefined) {
        const result = await bootstrapStudy(study, { ...run, paths: bootstrap, blockLength });
        return flags.json
          ? printJson(result)
          : print(
              formatTable([
                ['', ...COLUMNS],
                ['Bootstrapped histories', ...cells(result)],
              ]),
            );
      }
      const result = await calibrate(study, { ...run, markets, edges, edgeMarkets, halfLife, bars });
      return flags.json ? printJson(result) : print(formatCalibration(result));
    }),
  );
};

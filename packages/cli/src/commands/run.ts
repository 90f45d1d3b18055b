import { refuseUnwritable } from '@afml/core/node';
import { runStudy } from '@afml/study';
import { openLedger, writeOutputs } from '@afml/study/node';
import type { DefineCommand } from '../command.js';
import { DEFAULT_OUT, printReportPath } from '../report-file.js';
import { addClusterFlag, addStudyArgument, type ClusterFlags, studyFrom, withExecutor } from '../study-argument.js';
import { formatResult } from '../study-summary.js';
import { print, printJson, printNotes, showProgress } from '../terminal.js';

interface Flags extends ClusterFlags {
  out: string;
  ledger?: string;
}

export const define: DefineCommand = (command, signal) => {
  command
    .option('--out <dir>', 'folder for the study, result, report and strategy', DEFAULT_OUT)
    .option('--ledger <dir>', 'folder of the trial ledger (default: .afml)');
  addStudyArgument(addClusterFlag(command)).action((files: string[], flags: Flags) =>
    withExecutor(flags, signal, async (executor) => {
      refuseUnwritable(flags.out);
      const { study, folder } = await studyFrom(files, flags);
      const options = { folder, signal, executor };
      const run = await runStudy(study, {
        ...options,
        ledger: openLedger(flags.ledger),
        onProgress: (progress) => showProgress(progress.stage, progress),
      });
      const written = await writeOutputs(run, flags.out, options);

      printNotes(run.result.notes);
      const { evidence: _evidence, bets: _bets, study: _study, ...headlines } = run.result;
      if (flags.json) printJson({ ...headlines, files: written });
      else print(formatResult(run.result));
      printReportPath(flags, written['report.html']);
    }),
  );
};

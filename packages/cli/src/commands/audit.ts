import { auditStudy } from '@afml/study';
import type { DefineCommand } from '../command.js';
import { addStudyArgument, executorFrom, type StudyFlags, studyFrom } from '../study-argument.js';
import { formatTable, print, printJson } from '../terminal.js';

export const define: DefineCommand = (command, signal) => {
  addStudyArgument(command).action(async (files: string[], flags: StudyFlags) => {
    const { study, folder } = await studyFrom(files, flags);
    const audit = await auditStudy(study, { folder, signal, executor: executorFrom(flags) });
    // A study that looks ahead is bad input, and a script must be able to tell.
    if (!audit.passed) process.exitCode = 2;
    if (flags.json) return printJson(audit);
    print(
      formatTable(
        audit.components.map(({ role, name, leak }) => [role, name, leak ? `LOOKS AHEAD: ${leak.message}` : 'ok']),
        'left',
      ),
    );
    print(
      audit.passed
        ? '\nNo past value moved when the future was cut off or changed.'
        : '\nFix what looks ahead before you trust any result of this study.',
    );
  });
};

import { resolve } from 'node:path';
import { writeFileAtomic } from '@afml/core/node';
import { print, printAside } from './terminal.js';

export interface ReportFlags {
  out: string;
  json?: boolean;
}

export const DEFAULT_OUT = 'afml-out';

/** Gives the path written. Each command has its own `name`, so that none replaces another's report in a shared folder. */
export function writeReport({ out }: ReportFlags, name: string, html: string): string {
  const path = resolve(out, name);
  writeFileAtomic(path, html);
  return path;
}

/** A command's last line. Under `--json` it goes to stderr, which leaves stdout to the JSON. */
export function printReportPath({ json }: ReportFlags, path: string): void {
  if (json) printAside(`Report: ${resolve(path)}`);
  else print(`\nReport: ${resolve(path)}`);
}

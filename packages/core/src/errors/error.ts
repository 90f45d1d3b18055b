export type ErrorCode =
  | 'bad-input'
  | 'bad-option'
  | 'bad-file'
  | 'not-enough-data'
  | 'limit'
  | 'not-ready'
  | 'plugin'
  | 'unavailable'
  | 'io'
  | 'cancelled'
  | 'worker'
  | 'internal';

/** Where the fault lies and what to do about it. */
export interface ErrorDetails {
  remedy: string;
  file?: string;
  line?: number;
  column?: string | number;
  option?: string;
  plugin?: string;
  value?: unknown;
  cause?: unknown;
}

function placeOf({ plugin, file, line, column, option }: ErrorDetails): string {
  const parts = [
    plugin !== undefined && `plugin "${plugin}"`,
    file,
    line !== undefined && `line ${line}`,
    column !== undefined && `column ${JSON.stringify(column)}`,
    option !== undefined && `option "${option}"`,
  ].filter(Boolean);
  return parts.length > 0 ? `${parts.join(', ')}: ` : '';
}

const sentence = (text: string): string => (/[.?!]$/.test(text) ? text : `${text}.`);

/** The one error class. Its message reads "place: problem. Remedy." */
export class AfmlError extends Error {
  override readonly name = 'AfmlError';
  readonly code: ErrorCode;
  readonly problem: string;
  readonly details: ErrorDetails;

  constructor(code: ErrorCode, problem: string, { cause, ...details }: ErrorDetails) {
    super(`${placeOf(details)}${sentence(problem)} ${sentence(details.remedy)}`, cause === undefined ? {} : { cause });
    this.code = code;
    this.problem = problem;
    this.details = details;
  }

  get remedy(): string {
    return this.details.remedy;
  }
}

/** True for an error from any copy of this package, which `instanceof` would miss. */
export function isAfmlError(error: unknown): error is AfmlError {
  return typeof error === 'object' && error !== null && (error as Error).name === 'AfmlError';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const cancelledError = (): AfmlError =>
  new AfmlError('cancelled', 'The run was cancelled', { remedy: 'Start it again to finish' });

export function throwIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw cancelledError();
}

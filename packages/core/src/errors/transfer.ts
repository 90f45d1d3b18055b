import { AfmlError, type ErrorCode, type ErrorDetails, isAfmlError, messageOf } from './error.js';

/** An error as plain data, because structured cloning drops its code. */
export interface ErrorRecord {
  code: ErrorCode;
  problem: string;
  details: ErrorDetails;
  stack?: string;
}

export function errorToRecord(error: unknown): ErrorRecord {
  if (isAfmlError(error)) {
    const { value, ...details } = error.details;
    const isPlain = typeof value === 'number' || typeof value === 'string';
    return { code: error.code, problem: error.problem, details: isPlain ? { ...details, value } : details };
  }
  return {
    code: 'internal',
    problem: messageOf(error),
    details: { remedy: 'Please report this fault' },
    stack: error instanceof Error ? error.stack : undefined,
  };
}

export function errorFromRecord({ code, problem, details, stack }: ErrorRecord): AfmlError {
  const error = new AfmlError(code, problem, details);
  if (stack) error.stack = stack;
  return error;
}

import { isAfmlError } from '@afml/core';

// To a study, short data is a finding and not a mistake: what cannot be computed is left out.

export function ignoreTooShort(error: unknown): undefined {
  if (isAfmlError(error) && error.code === 'not-enough-data') return undefined;
  throw error;
}

export function unlessTooShort<Result>(compute: () => Result): Result | undefined {
  try {
    return compute();
  } catch (error) {
    return ignoreTooShort(error);
  }
}

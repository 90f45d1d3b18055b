import { AfmlError, type ErrorDetails, isAfmlError, messageOf } from '@afml/core';

/** The same error with its place filled in. Other errors are faults of ours, and pass through. */
export function located(error: unknown, place: Pick<ErrorDetails, 'file' | 'line'>): unknown {
  return isAfmlError(error) && error.code !== 'cancelled'
    ? new AfmlError(error.code, error.problem, { ...place, ...error.details, cause: error.cause })
    : error;
}

/** What a decoding library threw, as an error for the user. */
export function damaged(error: unknown, format: string): AfmlError {
  if (isAfmlError(error)) return error;
  return new AfmlError(
    'bad-file',
    `This ${format} file is damaged or cut short (${messageOf(error) || 'no reason given'}).`,
    {
      remedy: 'Download or export it again.',
      cause: error,
    },
  );
}

export const tooLarge = (what: string, bytes: number, remedy: string): AfmlError =>
  new AfmlError(
    'limit',
    `${what} is larger than the limit of ${bytes >= 2 ** 30 ? `${bytes / 2 ** 30} GiB` : `${bytes / 2 ** 20} MiB`}.`,
    { remedy },
  );

export const noRows = (): AfmlError =>
  new AfmlError('bad-file', 'No rows with a time and a price were found.', {
    remedy: 'Give a CSV, Parquet or Arrow file of trades, quotes, bars or prices.',
  });

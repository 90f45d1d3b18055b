/** Input past any of these is refused. Each is well above what vendors' files need. */
export const readLimits = {
  /** Bytes in one line of text. */
  lineBytes: 2 ** 20,
  columns: 20_000,
  /** Bytes that one compressed file may expand to. */
  decompressedBytes: 2 ** 37,
  /** Expansion allowed once a file has passed 16 MiB. Market data expands 3 to 30 times. */
  compressionRatio: 200,
  /** Bytes that are held whole: a row group, a record batch, or a file other than text that arrives as a stream. */
  wholeBytes: 2 ** 31,
  /** Bytes of text that are searched for a date that tells days from months. */
  dateSearchBytes: 2 ** 27,
} as const;

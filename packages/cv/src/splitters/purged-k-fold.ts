import { defineSplitter, type Dataset } from '@afml/core';
import { purgedFolds, purgedFoldsSchema, Purger } from '@afml/core/spans';

/**
 * K-fold cross-validation for overlapping labels (§7.4). The rows are cut by `t0` into consecutive test folds; a
 * training row is dropped if its span touches the fold's, or if it starts within the embargo after the fold's latest
 * end. There is no shuffling.
 */
export class PurgedKFold extends defineSplitter({
  id: 'purged-k-fold',
  version: 1,
  description: 'Consecutive test folds, with overlapping labels purged from training',
  module: import.meta.url,
  schema: purgedFoldsSchema,
  split: purgedFolds,
}) {
  /** For each split, the `RowRole` of every row. */
  roles(data: Dataset): Uint8Array[] {
    const purger = new Purger(data, this.options.embargo);
    return this.split(data).map(({ test }) => purger.roles([purger.exclusion(test)]));
  }
}

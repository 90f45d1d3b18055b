/** Raised whenever a change would alter a built-in trial's returns, so that the ledger's older ones are not reused. */
export const VERSION = 1;

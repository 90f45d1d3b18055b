import { setImmediate } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { cancelledError, throwIfCancelled } from '@afml/core';

/** Runs a synchronous calculation so that Ctrl-C ends it. A signal's handler would have to wait until it returned. */
export async function interruptibly<Result>(calculate: () => Result, signal: AbortSignal): Promise<Result> {
  // Lets the handler see a signal that has already come.
  await setImmediate();
  throwIfCancelled(signal);
  try {
    return runInNewContext('calculate()', { calculate }, { breakOnSigint: true, displayErrors: false }) as Result;
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED' ? cancelledError() : error;
  }
}

import { defaultExecutor } from '#default-executor';
import { throwIfCancelled } from '../errors/error.js';
import type { Executor, Job, RunOptions, Task, Work } from './task.js';

/** The executor that a run will use. */
export const executorOf = ({ executor }: RunOptions = {}): Executor => executor ?? defaultExecutor();

/**
 * Runs a task on each input and gives the outputs in the order of the inputs, so that the number of workers never
 * changes a result. `onResult` sees each output as soon as it exists.
 */
export async function runTasks<Shared, Input, Output>(
  task: Task<Shared, Input, Output>,
  work: Work<Shared, Input>,
  run: RunOptions & { onResult?(output: Output, index: number): void } = {},
): Promise<Output[]> {
  throwIfCancelled(run.signal);
  const total = work.inputs.length;
  const outputs = new Array<Output>(total);
  let done = 0;
  const job: Job<Shared, Input, Output> = {
    ...work,
    task,
    signal: run.signal,
    onNote: run.onNote,
    onResult(output, index) {
      outputs[index] = output;
      run.onResult?.(output, index);
      done++;
      run.onProgress?.({ done, total });
    },
  };
  if (total > 0) await executorOf(run).run(job);
  return outputs;
}

import { executorOf, type RunOptions, runTasks, type Task } from '@afml/core';

/** Enough batches for the workers to finish together, and few enough that messages cost little. */
const BATCHES_PER_WORKER = 16;

/** The members numbered from `from` up to, but not including, `to`. */
export interface MemberRange {
  from: number;
  to: number;
}

/** Fits an ensemble's members in batches on an executor. Progress counts members. */
export async function runMembers<Shared, Member>(
  task: Task<Shared, MemberRange, Member[]>,
  { shared, members, estimatedMs }: { shared: Shared; members: number; estimatedMs: number },
  run: RunOptions,
): Promise<Member[]> {
  const size = Math.ceil(members / (BATCHES_PER_WORKER * executorOf(run).workers));
  const inputs = Array.from({ length: Math.ceil(members / size) }, (_, batch) => ({
    from: batch * size,
    to: Math.min(members, (batch + 1) * size),
  }));
  let done = 0;
  const onResult = (batch: Member[]): void => {
    done += batch.length;
    run.onProgress?.({ done, total: members });
  };
  const batches = await runTasks(task, { shared, inputs, estimatedMs }, { ...run, onProgress: undefined, onResult });
  return batches.flat();
}

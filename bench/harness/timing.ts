export interface Timing {
  seconds: number;
  /** Summed over the threads of the process. */
  cpuSeconds: number;
}

export interface TimingOptions {
  /** Runs before every call, off the clock: the place to empty a cache. */
  beforeEach?: () => unknown;
  /** One call and no warm-up, for work so long that warming makes no difference. */
  once?: boolean;
}

/** Both sides follow this plan: one warm-up, then the best of at least `fewest` calls, and more while time remains. */
export const repeats = { fewest: 2, most: 20, budgetSeconds: 1 };

/** Times `run` warm, and returns its last result so that the work cannot be optimised away. */
export async function time<T>(
  run: () => T | Promise<T>,
  { beforeEach, once }: TimingOptions = {},
): Promise<Timing & { result: T }> {
  const timeOneCall = async (): Promise<Timing & { result: T }> => {
    await beforeEach?.();
    const cpuBefore = process.cpuUsage();
    const started = performance.now();
    const result = await run();
    const seconds = (performance.now() - started) / 1e3;
    const { user, system } = process.cpuUsage(cpuBefore);
    return { seconds, cpuSeconds: (user + system) / 1e6, result };
  };
  if (once) return timeOneCall();

  await timeOneCall();
  let best = await timeOneCall();
  let spent = best.seconds;
  for (let calls = 1; calls < repeats.fewest || (calls < repeats.most && spent < repeats.budgetSeconds); calls++) {
    const { seconds, cpuSeconds, result } = await timeOneCall();
    spent += seconds;
    best = { seconds: Math.min(best.seconds, seconds), cpuSeconds: Math.min(best.cpuSeconds, cpuSeconds), result };
  }
  return best;
}

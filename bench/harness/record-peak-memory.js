import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('exit', () => writeFileSync(process.env.AFML_BENCH_PEAK_MEMORY, String(process.resourceUsage().maxRSS)));
}

export {
  fileError,
  readFileBytes,
  refuseUnwritable,
  temporaryPath,
  writeFileAtomic,
  writeFilesAtomic,
} from './files.js';
export { THREAD_MARK, threadExecutor, type ThreadOptions } from './threads.js';

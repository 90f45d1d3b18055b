export { fileError, readFileBytes, temporaryPath, writeFileAtomic, writeFilesAtomic } from './files.js';
export { threadExecutor, type ThreadOptions } from './threads.js';

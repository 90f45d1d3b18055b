export { openLedger } from './ledger-folder.js';
export { writeOutputs } from './outputs.js';
export { isStudyFile, loadStudy } from './study-file.js';

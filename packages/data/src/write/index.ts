export type { WritableTable } from './columns.js';
export { csvText } from './csv.js';
export { encodeChunks, encodeTable, type TableFormat, type Tables } from './encode.js';

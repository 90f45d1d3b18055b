// AssemblyScript: the loops that run once for every row. Arguments that name arrays are byte addresses.
export { addLeafValues } from './descent';
export { addGramBand, combineColumns, projectOnColumns } from './design';
export { fillAll, subtract } from './gradient-histograms';
export { fillClasses, fillOne } from './histograms';
export { gather, partition } from './rows';
export { improveCut } from './newton';

// AssemblyScript: the loops that run once for every row of a node. Arguments that name arrays are byte addresses.
export { addLeafValues } from './descent';
export { fillAll, subtract } from './gradient-histograms';
export { fillClasses, fillOne } from './histograms';
export { gather, partition } from './rows';
export { improveCut } from './newton';

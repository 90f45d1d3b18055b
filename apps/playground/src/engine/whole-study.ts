import { type Json, isWrittenSpec, mapTree, pluginOf } from '@afml/core';
import type { StudyJson } from '@afml/study';
import type { MarketSource, StudyRequest } from './protocol.js';
import { SP500_FILE } from './sp500.js';

export const PLUGIN_FILE = 'plugin.ts';

function dataOf(market: MarketSource): Json {
  if (market.kind === 'synthetic') return { synthetic: market.options };
  if (market.kind === 'sp500') return SP500_FILE;
  const names = market.files.map(({ name }) => name);
  const files = names.length === 1 ? names[0] : names;
  return Object.keys(market.options).length > 0 ? { files, options: market.options } : files;
}

export function usesPlugin(study: StudyJson): boolean {
  let found = false;
  mapTree(study, (node) => void (found ||= isWrittenSpec(node) && pluginOf(node.id) !== undefined));
  return found;
}

/** The study as `afml run` takes it, from a folder that also holds its data and plugin. */
export function wholeStudy({ market, study }: StudyRequest): StudyJson {
  return { ...(usesPlugin(study) && { plugins: [`./${PLUGIN_FILE}`] }), data: dataOf(market), ...study };
}

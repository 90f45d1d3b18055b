import { type Bars, type Component, type Indicator, messageOf, type Spec, webWorkerExecutor } from '@afml/core';
import { checkConformance, type ConformanceReport } from '@afml/plugins';
import type { CallContext } from '../engine/protocol.js';
import type { Series } from '../pictures/price/prices.js';
import { loadPlugin } from './plugin.js';
import { taskWorker } from './session.js';

export interface PluginTrial {
  report: ConformanceReport;
  /** Each indicator, as the kit ran it, and its outputs on the bars. */
  indicators: Spec[];
  series: Series[];
  /** Why an indicator has no line on the chart. */
  faults: string[];
}

const isIndicator = (component: Component): component is Indicator => component.kind === 'indicator';

export async function tryPlugin(
  { source, bars }: { source: string; bars: Bars },
  context: CallContext,
): Promise<PluginTrial> {
  context.report({ stage: 'Checking the plugin' });
  const plugin = loadPlugin(source);
  await plugin.ready();
  const report = await checkConformance(plugin, {
    executor: webWorkerExecutor({ workers: 1, inlineBelowMs: 0, createWorker: () => taskWorker(source) }),
    signal: context.signal,
    onProgress: (progress) => context.report({ stage: 'Checking the plugin', ...progress }),
  });
  const indicators = plugin.components
    .map((type) => plugin.examples?.find(({ id }) => id === type.definition.id) ?? (new type({} as never) as Component))
    .filter(isIndicator);
  const trial: PluginTrial = { report, indicators: indicators.map(({ spec }) => spec), series: [], faults: [] };
  for (const indicator of indicators) {
    try {
      const { names, columns } = (await indicator.ready()).transform(bars);
      trial.series.push(...names.map((name, column) => ({ name, values: columns[column] })));
    } catch (error) {
      trial.faults.push(messageOf(error));
    }
  }
  return trial;
}

import { valueText } from '../drawing/axis.js';
import { element } from '../drawing/markup.js';
import { plot, type PlotSpec } from '../drawing/plot.js';
import { tooltip } from '../drawing/text.js';

export interface HistogramChart extends PlotSpec {
  /** One more than there are counts. */
  edges: readonly number[];
  counts: readonly number[];
}

/** A bar for each bin, standing on 0. */
export function histogramChart(spec: HistogramChart, width: number): string {
  const { edges, counts } = spec;
  return plot(spec, width, { values: { x: edges, y: [0, ...counts] } }, ({ x, y }) =>
    counts.map((value, bin) => {
      const [from, to] = [edges[bin], edges[bin + 1]];
      const place = { x: x.at(from) + 0.5, width: Math.max(0.5, x.at(to) - x.at(from) - 1), y: y.at(value) };
      const text = `${valueText(spec.x, from)} to ${valueText(spec.x, to)}: ${valueText(spec.y, value)}`;
      return value > 0 && element('rect', { class: 'fill s0', ...place, height: y.at(0) - y.at(value) }, tooltip(text));
    }),
  );
}

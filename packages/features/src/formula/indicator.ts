import { seriesOption, type Bars, type SeriesInput } from '@afml/core';
import { z } from 'zod';
import { advance, begin, schemaOf, type Formula, type Parsed, type Progress, type Strict } from './formula.js';

const nameOption = z.string().min(1).optional().describe('Replaces the output name that is made from the options.');

/** A column of the bars, `'logClose'`, or an indicator of one output. */
export const singleSeries = seriesOption.refine((series) => typeof series === 'string' || series.outputs.length === 1, {
  error: 'expected an indicator with a single output',
});

type Series = z.output<typeof singleSeries>;
type NameShape = { name: typeof nameOption };
type SeriesShape = { series: z.ZodOptional<typeof singleSeries> };

/** The parts of an indicator's definition that follow from its formula. */
interface IndicatorParts<Shape extends z.ZodRawShape, State, Extra extends z.ZodRawShape> {
  schema: Strict<Shape & NameShape & Extra>;
  outputs(options: NoInfer<Parsed<Shape>> & { name?: string; series?: Series }): string[];
  warmUp(options: NoInfer<Parsed<Shape>>): number;
  memory(options: NoInfer<Parsed<Shape>>): number;
  init(options: NoInfer<Parsed<Shape>>): Progress<State>;
  step(progress: Progress<State>, bars: Bars, options: NoInfer<Parsed<Shape>>, inputs: Float64Array[]): Float64Array[];
}

const seriesName = (series: Series): string => (typeof series === 'string' ? series : series.outputs[0]);

/** Makes a formula an indicator with `extra` options. The caller adds `inputs`, in the order that the formula reads. */
export function onInputs<Shape extends z.ZodRawShape, State, Extra extends z.ZodRawShape>(
  of: Formula<Shape, State>,
  extra: Extra,
): IndicatorParts<Shape, State, Extra> {
  return {
    schema: schemaOf(of, { name: nameOption, ...extra }),
    outputs(options) {
      const source = options.series === undefined ? [] : ['of', seriesName(options.series)];
      const name = options.name ?? [of.name, ...of.tags(options), ...source].join('_');
      return of.parts?.(options).map((part) => `${name}_${part}`) ?? [name];
    },
    warmUp: of.warmUp,
    memory: of.memory ?? of.warmUp,
    init: (options) => begin(of, options),
    step: (progress, _bars, options, inputs) => advance(of, progress, inputs, options),
  };
}

/** Makes a formula of one series an indicator with a `series` option, which reads `fallback` when it is left out. */
export function onSeries<Shape extends z.ZodRawShape, State>(
  of: Formula<Shape, State>,
  fallback: Series,
): IndicatorParts<Shape, State, SeriesShape> & { inputs(options: { series?: Series }): SeriesInput[] } {
  const series = singleSeries
    .optional()
    .describe(`A bar column or an indicator to read. By default ${seriesName(fallback)}.`);
  return { ...onInputs(of, { series }), inputs: (options) => [options.series ?? fallback] };
}

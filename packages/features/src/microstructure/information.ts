import {
  AfmlError,
  componentOption,
  dataset,
  defineIndicator,
  frame,
  parseOptions,
  seriesOption,
  toFloat64,
  type Fitted,
  type Frame,
  type FrameLike,
  type Numbers,
} from '@afml/core';
import { normalCdf, standardDeviation } from '@afml/core/stats';
import { z } from 'zod';
import { firstCompleteRow, namedColumns } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf, type Parsed } from '../formula/formula.js';
import { onInputs } from '../formula/indicator.js';
import { bars, refitOption } from '../formula/options.js';
import { delay, delayState, type DelayState } from '../window/delay.js';
import { eachWindow, emptyHistory, extend, missing, padStart, type History } from '../window/history.js';
import { MakerOutcome } from './maker-outcome.js';
import { flowOptions } from './signed-volume.js';

/** Probabilities are clipped here, so that a confident miss has a finite loss. */
const LEAST_PROBABILITY = 1e-15;

const informationOptions = {
  classifier: componentOption('classifier').describe("Forecasts the market maker's outcome from the features."),
  horizon: bars(1).default(5).describe('Bars until the outcome of a row is known.'),
  trainingRows: bars(10).default(500).describe('The latest resolved rows that each fit learns from.'),
  refitEvery: refitOption(250),
  window: bars(2).default(250).describe('Earlier losses among which each loss is ranked.'),
};

type Settings = Parsed<typeof informationOptions>;

interface InformationState {
  rows: number;
  /** The outcomes, each on the row that resolved it, and then the features. */
  histories: History[];
  fitted: Fitted | null;
  /** Forecasts waiting for their outcomes. */
  forecasts: DelayState;
  losses: History;
}

const matrixOf = (features: Float64Array[], from: number, to: number): Frame =>
  frame(Object.fromEntries(features.map((values, j) => [`x${j}`, values.slice(from, to)])));

/** Learns from the last rows whose outcomes are known at `now`. */
function train(
  [outcomes, ...features]: Float64Array[],
  now: number,
  { classifier, horizon, trainingRows }: Settings,
): Fitted | null {
  const first = now + 1 - trainingRows;
  const y = outcomes.slice(first, now + 1);
  if (y.every((outcome) => outcome === y[0])) return null;
  const t0 = y.map((_, row) => row);
  const X = matrixOf(features, first - horizon, now + 1 - horizon);
  return classifier.fit(dataset({ X, y, t0, t1: t0.map((row) => row + horizon) })).fitted;
}

/** Each row's probability of outcome 1, from the model in force then. With one class to learn from it is ½. */
function forecast(state: InformationState, inputs: Float64Array[], options: Settings): Float64Array {
  const { classifier, horizon, trainingRows, refitEvery } = options;
  const firstFit = trainingRows + horizon - 1;
  const joined = inputs.map((input, k) => extend((state.histories[k] ??= emptyHistory()), input, firstFit));
  const forecasts = missing(inputs[0].length);
  const known = joined[0].length - forecasts.length;
  for (let from = Math.max(0, firstFit - state.rows); from < forecasts.length;) {
    const age = (state.rows + from - firstFit) % refitEvery;
    if (age === 0) state.fitted = train(joined, known + from, options);
    const to = Math.min(forecasts.length, from + refitEvery - age);
    if (state.fitted)
      forecasts.set(
        classifier
          .restore(state.fitted)
          .predictProba(matrixOf(inputs.slice(1), from, to))
          .column('1'),
        from,
      );
    else forecasts.fill(0.5, from, to);
    from = to;
  }
  state.rows += forecasts.length;
  return forecasts;
}

/** The kernel estimate, with Scott's bandwidth, of the chance of a loss greater than the last of `losses`. */
function chanceOfWorse(losses: Float64Array): number {
  const earlier = losses.subarray(0, -1);
  const latest = losses[earlier.length];
  const bandwidth = standardDeviation(earlier) * earlier.length ** -0.2;
  if (bandwidth === 0) return (1 + Math.sign(earlier[0] - latest)) / 2;
  let total = 0;
  for (let i = 0; i < earlier.length; i++) total += normalCdf((earlier[i] - latest) / bandwidth);
  return total / earlier.length;
}

const information = formula({
  name: 'microstructuralInformation',
  options: informationOptions,
  tags: ({ horizon, window }) => [horizon, window],
  warmUp: ({ trainingRows, horizon, window }) => trainingRows + 2 * horizon + window - 1,
  memory: ({ trainingRows, horizon, window, refitEvery }) => trainingRows + 2 * horizon + window + refitEvery,
  init: ({ horizon }): InformationState => ({
    rows: 0,
    histories: [],
    fitted: null,
    forecasts: delayState(horizon),
    losses: emptyHistory(),
  }),
  step(state, inputs, options) {
    const [outcomes] = inputs;
    const stray = outcomes.find((outcome) => outcome !== 0 && outcome !== 1);
    if (stray !== undefined) {
      throw new AfmlError('bad-input', `microstructuralInformation got an outcome of ${stray}.`, {
        remedy: 'Use 1 for a profit and 0 for a loss.',
      });
    }
    const losses = delay(state.forecasts, forecast(state, inputs, options)).map(
      (p, i) => -Math.log(Math.max(LEAST_PROBABILITY, outcomes[i] === 1 ? p : 1 - p)),
    );
    const scored = losses.subarray(firstCompleteRow([losses]));
    return [padStart(eachWindow(state.losses, scored, options.window + 1, chanceOfWorse), losses.length)];
  },
});

/**
 * Microstructural information (§19.7): φ = F(−L), where L is a classifier's latest out-of-sample cross-entropy loss in
 * forecasting a market maker's profit, and F a kernel estimate from the losses before it. Near 0 the maker is being
 * surprised. `y[i]` is 1 if row i ended in profit, else 0. It is used only from row i + `horizon` on, when it is known,
 * so the last `horizon` labels may be NaN.
 */
export function microstructuralInformation(
  { X, y }: { X: FrameLike; y: Numbers },
  options: OptionsOf<typeof information>,
): Float64Array {
  const { horizon } = parseOptions(z.strictObject(informationOptions), options, 'microstructuralInformation');
  const outcomes = delay(delayState(horizon), toFloat64(y));
  return evaluate(information, { y: outcomes, ...namedColumns('microstructuralInformation', X) }, options)[0];
}

/** {@link microstructuralInformation} as an indicator, labelled by `MakerOutcome`. */
export const MicrostructuralInformation = defineIndicator({
  id: 'microstructural-information',
  version: 1,
  description: "How well a classifier is forecasting the market maker's profit, as a quantile of its earlier losses.",
  module: import.meta.url,
  ...onInputs(information, {
    features: z.array(seriesOption).min(1).describe('What the classifier sees.'),
    ...flowOptions,
  }),
  needs: () => ['volume'],
  inputs: ({ horizon, classification, features }) => [new MakerOutcome({ horizon, classification }), ...features],
});

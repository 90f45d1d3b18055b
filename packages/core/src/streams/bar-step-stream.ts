import { checkTimeOrder } from '../columns/time-order.js';
import type { BarColumn, Bars } from '../columns/market.js';
import type { Component } from '../components/component.js';
import { AfmlError } from '../errors/error.js';
import { checkBars, type Stepper, type StepState } from './bar-inputs.js';
import { byInstrument, type InstrumentResult, InstrumentStates, type Snapshot, type Stream } from './stream.js';

interface Progress extends StepState {
  /** The instrument's bars so far, and the time of the latest. */
  seen?: number;
  time?: number;
}

/** How the instruments' results become one chunk's. With no bars there are none. */
type Merge<Output> = (parts: InstrumentResult<Output>[], rows: number) => Output;

/** Runs an indicator's or an event filter's stepper over checked chunks, each instrument with its own state. */
export function barStepStream<Output>(
  component: Component & { needs: readonly BarColumn[] },
  stepper: Stepper<Output>,
  merge: Merge<Output>,
  snapshot?: Snapshot,
): Stream<Bars, Output> {
  const { id, needs } = component;
  const states = new InstrumentStates<Progress>(component, stepper.init, snapshot);
  let isPartWay = false;

  function requireWhole(): void {
    if (!isPartWay) return;
    throw new AfmlError('bad-input', `This ${id} stream failed part-way through a chunk, and would count bars twice`, {
      remedy: 'Start a new stream, from a snapshot if you took one',
    });
  }

  function step(state: Progress, bars: Bars): Output {
    if (bars.time) state.time = checkTimeOrder(bars.time, 'Bar', state.seen, state.time);
    isPartWay = true;
    state.seen = (state.seen ?? 0) + bars.close.length;
    return stepper.step(state, bars);
  }

  return {
    push(bars) {
      requireWhole();
      checkBars(bars, needs, component);
      const rows = bars.close.length;
      const output = rows === 0 ? merge([], 0) : byInstrument(states, bars, step, (parts) => merge(parts, rows));
      isPartWay = false;
      return output;
    },
    snapshot() {
      requireWhole();
      return states.snapshot();
    },
  };
}

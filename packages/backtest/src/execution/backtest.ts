import { AfmlError, parseOptions, type Bars, type Note, type Numbers } from '@afml/core';
import { z } from 'zod';
import { YEAR } from '../calendar.js';
import { checkFinite, checkLengths, checkOneInstrument, checkPrices, warmUp } from '../series.js';
import { resolveCosts, type Costs, type ResolvedCosts } from './costs.js';
import { fillsOnBars, type Fills } from './fills.js';
import { impactPerRootValue } from './impact.js';

export interface BacktestInput {
  /** The fraction of equity wanted at each bar's close: 1 is fully long, −1 fully short. Leading NaN are flat. */
  readonly positions: Numbers;
  /** One instrument's bars. */
  readonly bars: Bars;
  /** Default: `fillsOnBars(bars)`. */
  readonly fills?: Fills;
  /** Default: a fee, a spread estimated from the bars, slippage and borrow. See `resolveCosts`. */
  readonly costs?: Costs;
  /** The opening equity, in the price's currency. It adds `money` to the result, and market impact to the costs. */
  readonly capital?: number;
}

/** Each cost summed over the backtest, as a fraction of the equity at the time. */
export interface CostBreakdown {
  /** Commission, or the all-in `bps`. */
  readonly fees: number;
  readonly spread: number;
  readonly slippage: number;
  readonly impact: number;
  readonly borrow: number;
  /** The five above: gross less net returns. */
  readonly total: number;
  /** What prices moved against us between decisions and fills. It is already in the gross returns. */
  readonly delay: number;
}

/** Row i runs from the fill of bar i's decision to the next fill. The last position is marked at the last close. */
export interface Backtest {
  /** Net of costs. */
  readonly returns: Float64Array;
  readonly grossReturns: Float64Array;
  /** The instrument's own return over the same periods. */
  readonly instrumentReturns: Float64Array;
  /** When each return is known. */
  readonly time: Float64Array;
  /** The fraction of equity held. A decision that is never filled leaves the one before it standing. */
  readonly position: Float64Array;
  /** The fraction of equity traded at the start of each period. */
  readonly turnover: Float64Array;
  readonly costs: CostBreakdown;
  /** The costs that were charged, and where the spread came from. */
  readonly assumptions: ResolvedCosts;
  /** Given a capital: equity at the end of each period, and the signed money and units held from its start. */
  readonly money?: { readonly equity: Float64Array; readonly exposure: Float64Array; readonly units: Float64Array };
  readonly notes: Note[];
}

const inputSchema = z.strictObject({
  positions: z.custom<Numbers>(Boolean, 'expected one position a bar'),
  bars: z.custom<Bars>(Boolean, 'expected bars'),
  fills: z.custom<Fills>().optional(),
  costs: z.custom<Costs>().optional(),
  capital: z.number().positive().optional(),
});

/**
 * Turns one instrument's wanted positions into returns. A decision earns nothing until it is filled. Returns compound,
 * and each fill trades back to the wanted fraction of equity, so holding a short or a part position costs a little
 * turnover as prices move. An account that loses everything stops trading.
 */
export function backtest(input: BacktestInput): Backtest {
  const parsed = parseOptions(inputSchema, input, 'backtest');
  const { positions, bars, capital, fills = fillsOnBars(bars) } = parsed;
  const count = bars.close.length;
  const firstDecision = warmUp(positions);
  checkOneInstrument(bars, 'bars');
  checkLengths(count, { positions, 'fills.price': fills.price, 'fills.time': fills.time });
  checkFinite(positions, 'positions', firstDecision);
  checkPrices(bars.close, 'close');

  const notes: Note[] = [];
  const assumptions = resolveCosts(bars, parsed.costs);
  const { bps, feeBps = bps ?? 0, spreadBps = 0, slippageBps = 0, borrowRate = 0 } = assumptions.costs;
  const perTrade = assumptions.oneWayBps / 1e4;
  const impactScale = impactPerRootEquity(bars, assumptions.costs, capital, notes);
  const { filled, instrumentReturns, time } = holdingPeriods(fills, bars);

  const [returns, grossReturns, position, turnover] = Array.from({ length: 4 }, () => new Float64Array(count));
  const totals = { traded: 0, impact: 0, borrow: 0, delay: 0 };
  let growth = 1;
  let drifted = 0;
  for (let i = firstDecision; i < filled && growth > 0; i++) {
    const held = positions[i];
    const order = held - drifted;
    const traded = Math.abs(order);
    const impact = impactScale ? traded * impactScale[i] * Math.sqrt(traded * growth) : 0;
    const borrow = held < 0 ? (-held * borrowRate * (time[i] - fills.time[i])) / YEAR : 0;
    const gross = held * instrumentReturns[i];
    position[i] = held;
    turnover[i] = traded;
    grossReturns[i] = gross;
    returns[i] = gross - traded * perTrade - impact - borrow;
    growth *= 1 + returns[i];
    drifted = (held + gross) / (1 + gross);
    totals.traded += traded;
    totals.impact += impact;
    totals.borrow += borrow;
    totals.delay += order * (fills.price[i] / bars.close[i] - 1);
  }
  if (growth <= 0) notes.push({ code: 'ruin', message: 'The account lost everything, and traded no further.' });
  else if (filled > 0) position.fill(position[filled - 1], filled);

  const { traded, impact, borrow, delay } = totals;
  const [fees, spread, slippage] = [feeBps, spreadBps / 2, slippageBps].map((rate) => (traded * rate) / 1e4);
  const costs = { fees, spread, slippage, impact, borrow, total: traded * perTrade + impact + borrow, delay };
  const result = { returns, grossReturns, instrumentReturns, time, position, turnover, costs, assumptions, notes };
  return capital === undefined ? result : { ...result, money: inMoney(result, fills, capital) };
}

function holdingPeriods(fills: Fills, bars: Bars): { filled: number } & Pick<Backtest, 'instrumentReturns' | 'time'> {
  const count = bars.close.length;
  let filled = count;
  while (filled > 0 && Number.isNaN(fills.price[filled - 1])) filled--;
  checkPrices(fills.price.subarray(0, filled), 'fills.price');

  const instrumentReturns = new Float64Array(count);
  const time = new Float64Array(count);
  for (let i = 0; i < filled; i++) {
    if (!(fills.time[i] >= bars.time[i])) {
      throw new AfmlError('bad-input', `Fill ${i} comes before the decision that it fills.`, {
        remedy: 'Make the fills from these same bars, with fillsOnTicks or fillsOnBars.',
      });
    }
    if (i === 0) continue;
    instrumentReturns[i - 1] = fills.price[i] / fills.price[i - 1] - 1;
    time[i - 1] = fills.time[i];
  }

  const last = filled - 1;
  const end = bars.time[count - 1];
  if (last < 0) return { filled, instrumentReturns, time: time.fill(end) };
  if (end >= fills.time[last]) instrumentReturns[last] = bars.close[count - 1] / fills.price[last] - 1;
  return { filled, instrumentReturns, time: time.fill(Math.max(end, fills.time[last]), last) };
}

/** The impact of trading the whole opening capital at each bar, or undefined when none is charged. */
function impactPerRootEquity(
  bars: Bars,
  { bps, impact, contractSize = 1 }: Costs,
  capital: number | undefined,
  notes: Note[],
): Float64Array | undefined {
  if (bps !== undefined || impact === 0) return undefined;
  if (capital !== undefined) {
    const scale = (impact ?? 1) * Math.sqrt(capital / contractSize);
    const perRootValue = impactPerRootValue(bars);
    if (perRootValue) return perRootValue.map((value) => scale * value);
    notes.push({ code: 'no-impact', message: 'These bars have no volume, so no market impact was charged.' });
  }
  if (impact === undefined) return undefined;
  throw new AfmlError(
    'bad-option',
    `Market impact needs ${capital === undefined ? 'a capital' : 'bars with volume'}.`,
    {
      remedy: 'Give both a capital and bars with volume, or leave costs.impact out.',
      option: 'costs.impact',
    },
  );
}

function inMoney({ returns, position }: Backtest, fills: Fills, capital: number): Backtest['money'] {
  const [equity, exposure, units] = Array.from({ length: 3 }, () => new Float64Array(returns.length));
  let opening = capital;
  for (let i = 0; i < returns.length; i++) {
    exposure[i] = position[i] * opening;
    units[i] = Number.isNaN(fills.price[i]) ? (units[i - 1] ?? 0) : exposure[i] / fills.price[i];
    opening = equity[i] = opening * (1 + returns[i]);
  }
  return { equity, exposure, units };
}

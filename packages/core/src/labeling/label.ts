import { lowerBound, positionsWhere, takeRows } from '../columns/arrays.js';
import { instrumentName, rowsByCode, soleInstrument, splitByInstrument } from '../columns/instruments.js';
import type { Bars, Labels, Ticks } from '../columns/market.js';
import { sliceTable, takeTable } from '../columns/table.js';
import { AfmlError } from '../errors/error.js';
import { checkTimeOrder } from '../columns/time-order.js';
import { checkOutcomes } from './checks.js';
import type { Bets, LabelerInput, Outcomes } from './contracts.js';

type Resolve = (input: LabelerInput) => Outcomes;
type Resolved = Pick<Labels, 'end' | 'return' | 'exit' | 'label'>;

/** 1 for a gain, `loss` for a loss and 0 for neither, with no branch to mispredict. */
function signs(returns: Float64Array, loss: 0 | -1): Float64Array {
  const label = new Float64Array(returns.length);
  for (let bet = 0; bet < label.length; bet++) label[bet] = +(returns[bet] > 0) + Math.imul(loss, +(returns[bet] < 0));
  return label;
}

function resolveOne(resolve: Resolve, bars: Bars, bets: Bets, ticks: Ticks | undefined): Resolved {
  checkTimeOrder(bars.time, 'Bar');
  if (ticks) checkTimeOrder(ticks.time, 'Tick');
  const outcomes = resolve({ bars, bets, ticks, offset: 0 });
  checkOutcomes(outcomes, bets.start, bars.close.length);

  const { end, return: returns, exit = new Uint8Array(end.length), neutral } = outcomes;
  const label = bets.side ? signs(returns, 0) : (outcomes.label ?? signs(returns, -1));
  neutral?.forEach((isNeutral, bet) => {
    if (isNeutral) label[bet] = 0;
  });
  return { end, return: returns, exit, label };
}

/** Returns a look-up of each instrument's ticks. Ticks that name no instrument serve bars that hold only one. */
function ticksByName(ticks: Ticks | undefined): (name: string, sole: boolean) => Ticks | undefined {
  if (!ticks) return () => undefined;
  const parts = splitByInstrument(ticks);
  return (name, sole) => {
    const unnamed = sole && parts.length === 1 && (name === '' || parts[0].name === '');
    const part = unnamed ? parts[0] : parts.find((candidate) => candidate.name === name);
    if (part) return part.table;
    throw new AfmlError('bad-input', `There are no ticks for the instrument "${name}"`, {
      option: 'ticks',
      remedy: 'Pass the ticks that the bars were built from',
    });
  };
}

/** Resolves each instrument's bets on its own bars. Ends come back as rows of all the bars. */
function resolveAll(resolve: Resolve, bars: Bars, bets: Bets, ticks: Ticks | undefined): Resolved {
  const ticksOf = ticksByName(ticks);
  const sole = soleInstrument(bars);
  if (sole !== undefined) return resolveOne(resolve, bars, bets, ticksOf(instrumentName(bars, sole), true));

  const count = bets.start.length;
  const all = {
    end: new Int32Array(count),
    return: new Float64Array(count),
    exit: new Uint8Array(count),
    label: new Float64Array(count),
  };
  const betsByCode = rowsByCode(takeRows(bars.instrument as Int32Array, bets.start));
  for (const { name, code, rows, table } of splitByInstrument(bars)) {
    const members = betsByCode.at(code) ?? new Int32Array(0);
    const own = {
      start: members.map((bet) => lowerBound(rows, bets.start[bet])),
      target: takeRows(bets.target, members),
      side: bets.side && takeRows(bets.side, members),
    };
    const part = resolveOne(resolve, table, own, ticksOf(name, false));
    members.forEach((bet, i) => {
      all.end[bet] = part.end[i] < 0 ? -1 : rows[part.end[i]];
      all.return[bet] = part.return[i];
      all.exit[bet] = part.exit[i];
      all.label[bet] = part.label[i];
    });
  }
  return all;
}

function resolveBothSides(
  resolve: Resolve,
  bars: Bars,
  bets: Bets,
  ticks: Ticks | undefined,
): Resolved & Pick<Labels, 'longReturn' | 'shortReturn'> {
  const long = resolveAll(resolve, bars, bets, ticks);
  const short = resolveAll(resolve, bars, { ...bets, side: new Float64Array(bets.start.length).fill(-1) }, ticks);
  const end = long.end.map((longEnd, bet) =>
    longEnd < 0 || short.end[bet] < 0 ? -1 : Math.max(longEnd, short.end[bet]),
  );
  return { ...long, end, longReturn: long.return.slice(), shortReturn: short.return };
}

/** Most often only the newest bets lack a label, and then the rest need no copy. */
function dropUnlabelled<Columns extends Pick<Labels, 'end' | 'instrument'>>(columns: Columns): Columns {
  const { end } = columns;
  let count = end.length;
  while (count > 0 && end[count - 1] < 0) count--;
  const head = sliceTable(columns, 0, count);
  if (!head.end.includes(-1)) return head;
  return takeTable(
    head,
    positionsWhere(count, (bet) => end[bet] >= 0),
  );
}

export function labelBets(resolve: Resolve, bars: Bars, bets: Bets, both: boolean, ticks: Ticks | undefined): Labels {
  const kept = dropUnlabelled({
    start: bets.start,
    ...(both ? resolveBothSides : resolveAll)(resolve, bars, bets, ticks),
    target: bets.target,
    ...(bets.side && { side: bets.side }),
  });
  return {
    ...kept,
    t0: takeRows(bars.time, kept.start),
    t1: takeRows(bars.time, kept.end),
    ...(bars.instrument && { instrument: takeRows(bars.instrument, kept.start) }),
    ...(bars.instruments && { instruments: bars.instruments }),
  };
}

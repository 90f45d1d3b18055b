import { type Allocator, frame, type Panel, Random, type WrittenSpec } from '@afml/core';
import { barsToPanel, marketPanel, syntheticBars } from '@afml/data';
import {
  allocatePanel,
  type AllocationSummary,
  allocatorMethods,
  compareAllocators,
  type WalkForwardResult,
} from '@afml/portfolio';
import { studyCatalog } from '@afml/study';
import type { CallContext, Options, Upload } from '../engine/protocol.js';
import { loadMarket } from './markets.js';
import { sessionFor } from './session.js';

export interface PortfolioRequest {
  /** Without one, the synthetic sectors. */
  upload?: Upload;
  allocator: WrittenSpec;
}

const SECTORS = {
  Bond: { instruments: 4, volatility: 0.005, correlation: 0.8, drift: 0.0001 },
  Tech: { instruments: 5, volatility: 0.016, correlation: 0.65, drift: 0.0004 },
  Bank: { instruments: 4, volatility: 0.013, correlation: 0.7, drift: 0.0003 },
  Metal: { instruments: 3, volatility: 0.011, correlation: 0.5, drift: 0.0002 },
};

/** Assets that move together within sectors, shuffled so that it is left to the tree to find them. */
function syntheticSectors(): Panel {
  const panels = Object.values(SECTORS).map((sector, seed) =>
    barsToPanel(syntheticBars({ ...sector, seed, length: 1500, spacing: '1d', tailDegrees: 5 })),
  );
  const assets = Object.keys(SECTORS).flatMap((sector, place) =>
    panels[place].prices.columns.map((prices, asset) => [`${sector} ${asset + 1}`, prices] as const),
  );
  new Random(1).shuffle(assets);
  return { time: panels[0].time, prices: frame(Object.fromEntries(assets)) };
}

async function panelOf({ upload }: PortfolioRequest, context: CallContext): Promise<Panel> {
  if (!upload) return syntheticSectors();
  const market = await loadMarket({ kind: 'files', ...upload }, context);
  return { ...marketPanel(market, upload.files[0].name), notes: market.notes };
}

const allocatorOf = ({ allocator }: PortfolioRequest): Allocator => studyCatalog().create(allocator, 'allocator');

export async function allocate(request: PortfolioRequest, context: CallContext): Promise<AllocationSummary> {
  const panel = await panelOf(request, context);
  context.report({ stage: 'Allocating' });
  const allocation = await allocatePanel(panel, { allocator: allocatorOf(request), signal: context.signal });
  return { ...allocation, notes: [...(panel.notes ?? []), ...allocation.notes] };
}

/** The chosen allocator with its options, against every other method with its defaults. */
export async function compare(
  request: PortfolioRequest & { walk: Options },
  context: CallContext,
): Promise<Record<string, WalkForwardResult>> {
  const chosen = allocatorOf(request);
  const allocators = Object.entries(allocatorMethods).map(([name, type]): [string, Allocator] => [
    name,
    type.definition.id === chosen.id ? chosen : new type(),
  ]);
  return compareAllocators(await panelOf(request, context), {
    ...request.walk,
    allocators: Object.fromEntries(allocators),
    executor: sessionFor().executor,
    signal: context.signal,
    onProgress: (progress) => context.report({ stage: 'Walking forward', ...progress }),
  });
}

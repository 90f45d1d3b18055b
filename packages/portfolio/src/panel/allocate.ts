import {
  type Allocation,
  type Allocator,
  componentOption,
  type Note,
  type Panel,
  parseOptions,
  type Spec,
  type TensorOptions,
} from '@afml/core';
import { type ClusterTree, leafOrder } from '@afml/core/cluster';
import { covarianceToCorrelation } from '@afml/core/linalg';
import { z } from 'zod';
import { HierarchicalRiskParity, type Hierarchy } from '../hierarchy/hrp.js';
import { assetTree } from '../hierarchy/tree.js';
import { type Concentration, concentration } from '../risk/concentration.js';
import { portfolioVariance, riskContributions } from '../risk/contributions.js';
import { panelReturns } from './returns.js';

/** An allocation with all that a report shows, as plain data. Arrays, `tree` and `order` refer to `names`. */
export interface AllocationSummary {
  readonly allocator: Spec;
  readonly weights: Record<string, number>;
  readonly names: readonly string[];
  readonly weightVector: Float64Array;
  /** Shares of the portfolio's variance. */
  readonly riskContributions: Float64Array;
  /** The portfolio's standard deviation per row. */
  readonly deviation: number;
  readonly concentration: Concentration;
  readonly correlation: Float64Array[];
  /** The allocator's own tree if it has one, and otherwise HRP's. */
  readonly tree: ClusterTree;
  readonly order: Int32Array;
  readonly observations?: number;
  readonly notes: Note[];
}

function summariseAllocation(allocator: Allocator, allocation: Allocation & Partial<Hierarchy>): AllocationSummary {
  const { weights, names, weightVector, covariance, observations, notes, tree = assetTree(covariance) } = allocation;
  return {
    allocator: allocator.spec,
    weights,
    names,
    weightVector,
    riskContributions: riskContributions(weightVector, covariance),
    deviation: Math.sqrt(portfolioVariance(weightVector, covariance)),
    concentration: concentration(weightVector),
    correlation: covarianceToCorrelation(covariance),
    tree,
    order: leafOrder(tree),
    observations,
    notes,
  };
}

export interface PanelOptions extends TensorOptions {
  /** Default: hierarchical risk parity. */
  allocator?: Allocator;
}

/** The portfolio to hold at the end of a panel of prices. Assets that no longer trade get no weight. */
export async function allocatePanel(
  panel: Panel,
  { allocator = new HierarchicalRiskParity(), ...run }: PanelOptions = {},
): Promise<AllocationSummary> {
  parseOptions(z.object({ allocator: componentOption('allocator') }), { allocator }, 'allocatePanel');
  const returns = panelReturns(panel);
  const isDelisted = (column: Float64Array): boolean => Number.isNaN(column.at(-1)) && !column.every(Number.isNaN);
  const exclude = returns.names.filter((_, asset) => isDelisted(returns.columns[asset]));
  const allocation = await allocator.fitAsync(returns, { ...run, exclude });
  if (exclude.length > 0) {
    const message = `No weight for assets whose prices have ended or stopped moving: ${exclude.join(', ')}.`;
    allocation.notes.push({ code: 'delisted', message, count: exclude.length });
  }
  return summariseAllocation(allocator, allocation);
}

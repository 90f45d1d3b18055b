import { sum } from '@afml/core/stats';

export interface AccountRules {
  /** Cost per unit traded. */
  readonly costRate: number;
  readonly maxGap: number;
  readonly delistingReturn: number;
}

/** What has changed hands, each as a share of the equity at the time. */
export interface Trading {
  turnover: number;
  cost: number;
}

/** Holdings that drift with prices, and trade only where there is a price. It starts with cash of 1. */
export class Account {
  cash = 1;
  /** Positions closed because their prices stopped. */
  delistings = 0;
  readonly traded: Trading = { turnover: 0, cost: 0 };
  private readonly holdings: Float64Array;
  /** Target weights that wait for a price; NaN for none. */
  private readonly orders: Float64Array;
  /** Rows since each asset's last price. */
  private readonly gaps: Int32Array;
  /** The last value of each position that was closed for lack of prices. */
  private readonly closed: Float64Array;

  constructor(
    assets: number,
    private readonly rules: AccountRules,
  ) {
    this.holdings = new Float64Array(assets);
    this.orders = new Float64Array(assets).fill(NaN);
    this.gaps = new Int32Array(assets);
    this.closed = new Float64Array(assets);
  }

  get equity(): number {
    return this.cash + sum(this.holdings);
  }

  /** Applies one row's moves, NaN where there is no price. */
  mark(moves: readonly Float64Array[], row: number): void {
    const { holdings, gaps, closed, rules } = this;
    for (let asset = 0; asset < holdings.length; asset++) {
      const move = moves[asset][row];
      if (Number.isNaN(move)) {
        if (++gaps[asset] > rules.maxGap) this.delist(asset);
        continue;
      }
      gaps[asset] = 0;
      holdings[asset] *= 1 + move;
      // It was a halt after all. Nobody could have sold during it, so the move across it is ours.
      this.cash += closed[asset] * (move - rules.delistingReturn);
      closed[asset] = 0;
    }
  }

  order(weights: Float64Array): void {
    this.orders.set(weights);
  }

  /** Fills the waiting orders of the assets that have a price in the latest row. The cost comes out of all of them. */
  fill(): void {
    const { holdings, orders, gaps } = this;
    if (orders.every(Number.isNaN)) return;
    const ready = [...orders.keys()].filter((asset) => gaps[asset] === 0 && !Number.isNaN(orders[asset]));
    const before = this.equity;
    const cost = this.pay(sum(ready.map((asset) => Math.abs(orders[asset] * before - holdings[asset]))));
    for (const asset of ready) {
      const target = orders[asset] * (before - cost);
      this.cash -= target - holdings[asset];
      holdings[asset] = target;
      orders[asset] = NaN;
    }
  }

  private delist(asset: number): void {
    const value = this.holdings[asset];
    this.orders[asset] = NaN;
    if (value === 0) return;
    const proceeds = value * (1 + this.rules.delistingReturn);
    this.pay(Math.abs(proceeds));
    this.cash += proceeds;
    this.holdings[asset] = 0;
    this.closed[asset] = value;
    this.delistings++;
  }

  private pay(amount: number): number {
    const { equity } = this;
    const cost = amount * this.rules.costRate;
    this.traded.turnover += amount / equity;
    this.traded.cost += cost / equity;
    this.cash -= cost;
    return cost;
  }
}

/** Candles, or with closes alone a line. Ticks are closes. */
export interface Prices {
  time: Float64Array;
  close: Float64Array;
  open?: Float64Array;
  high?: Float64Array;
  low?: Float64Array;
}

/** One value for each row of the prices. */
export interface Series {
  name: string;
  values: Float64Array;
}

/** A series drawn under the prices, with a level to judge it by. */
export interface Pane extends Series {
  level?: { value: number; label: string };
  unit?: 'percent';
}

/** The bets that have ended, in order of start. A barrier that is switched off lies at infinity. */
export interface Barriers {
  start: Int32Array;
  end: Int32Array;
  side: Float64Array;
  profitPrice: Float64Array;
  stopPrice: Float64Array;
  exit: Uint8Array;
  return: Float64Array;
}

export interface Scene {
  prices: Prices;
  /** What a row is: "tick" or "bar". */
  unit: string;
  panes?: readonly Pane[];
  barriers?: Barriers;
  /** The rows before this time are shaded as the opening stretch. */
  tradedFrom?: number;
}

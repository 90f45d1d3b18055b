import { type Cell, isMissing, textOf } from './cell.js';

/** What a side column describes. In `book`, B is a buying aggressor and A a selling one. */
export type SideMeaning = 'side' | 'makerSide' | 'buyerMaker' | 'book';

const spell = (buy: string, sell: string, unknown = ''): Map<string, number> =>
  new Map([buy, sell, unknown].flatMap((words, at) => words.split(' ').map((word) => [word, [1, -1, 0][at]] as const)));

const buys = 'buy b buyer bought 1 +1 1.0';
const sells = 'sell s seller sold -1 -1.0';
const unknown = '0 0.0 n unknown undefined no_aggressor';
const spellings: Record<SideMeaning, Map<string, number>> = {
  side: spell(buys, sells, unknown),
  makerSide: spell(sells, buys, unknown),
  buyerMaker: spell('false f no n 0 0.0 falsch faux', 'true t yes y 1 1.0 wahr vrai'),
  book: spell('b bid', 'a ask', unknown),
};

/** The aggressor: +1 for a buyer, -1 for a seller, 0 if not given, and undefined if the cell is no side. */
export const parseSide = (cell: Cell, meaning: SideMeaning): number | undefined =>
  isMissing(cell) ? 0 : spellings[meaning].get(textOf(cell).toLowerCase());

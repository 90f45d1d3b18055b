import { type Cell, nameOf } from './cell.js';
import { parseSide, type SideMeaning } from './sides.js';

const MOST_SPELLINGS = 8;

/** A file spells its sides in a few ways, and comparing with those is faster than hashing each cell. */
export class SideReader {
  private readonly cells: Cell[] = [];
  private readonly sides: number[] = [];

  /** As {@link parseSide}. */
  read(cell: Cell, meaning: SideMeaning): number | undefined {
    for (let at = 0; at < this.cells.length; at++) if (this.cells[at] === cell) return this.sides[at];
    const side = parseSide(cell, meaning);
    if (side !== undefined && this.cells.length < MOST_SPELLINGS) this.sides[this.cells.push(cell) - 1] = side;
    return side;
  }
}

/** Numbers symbols in order of first appearance. */
export class SymbolReader {
  private readonly byName = new Map<string, number>();
  private readonly byCell = new Map<Cell, number>();
  private lastCell: Cell = NaN;
  private lastCode: number | undefined;

  get names(): string[] {
    return [...this.byName.keys()];
  }

  /** Undefined for a blank cell. */
  read(cell: Cell): number | undefined {
    if (cell !== this.lastCell) this.lastCode = this.byCell.get(cell) ?? this.add(cell);
    this.lastCell = cell;
    return this.lastCode;
  }

  private add(cell: Cell): number | undefined {
    const name = nameOf(cell);
    if (name === '') return undefined;
    const code = this.byName.get(name) ?? this.byName.size;
    this.byName.set(name, code);
    this.byCell.set(cell, code);
    return code;
  }
}

import { Exit } from '@afml/core';
import type { ReactNode } from 'react';
import { closingMoment, moment, percent, significant } from '../../ui/formats.js';
import type { Scene } from './prices.js';

const ENDINGS: Record<number, string> = {
  [Exit.profit]: 'took profit',
  [Exit.stop]: 'stopped out',
  [Exit.time]: 'ran out of time',
};

/** The values at one row, and the bet that opened there. */
export function Readout({ scene, row, bet }: { scene: Scene; row: number; bet?: number }): ReactNode {
  const { prices, panes = [], barriers } = scene;
  if (row < 0) return null;
  const columns = prices.open
    ? { O: prices.open, H: prices.high, L: prices.low, C: prices.close }
    : { Price: prices.close };
  const items = [
    ...Object.entries(columns).flatMap(([name, values]) =>
      values ? [[name, String(Number(values[row].toPrecision(6)))]] : [],
    ),
    ...panes.map(({ name, values, unit }) => [name.split(/[,(]/)[0], (unit ? percent : significant)(values[row])]),
  ];
  if (barriers && bet !== undefined)
    items.push([
      barriers.side[bet] > 0 ? 'Long' : 'Short',
      `${ENDINGS[barriers.exit[bet]]}, ${percent(barriers.return[bet])}`,
    ]);
  return (
    <p className="readout">
      <span>{(scene.unit === 'tick' ? moment : closingMoment)(prices.time[row])}</span>
      {items.map(([name, value], place) => (
        <span key={place}>
          <span className="muted">{name}</span> {value}
        </span>
      ))}
    </p>
  );
}

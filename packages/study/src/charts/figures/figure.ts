import type { Described } from '../drawing/plot.js';

/** A chart with its words. */
export interface Figure {
  id: string;
  title: string;
  /** One sentence on how to read it. */
  caption: string;
  /** Whether it is best given a whole row. */
  wide: boolean;
  /** The chart as SVG, for a width in pixels from about 340 to 1,100. */
  draw(width: number): string;
}

export function figure<Spec extends Described>(
  { id, title, caption, wide = false }: Omit<Figure, 'draw' | 'wide'> & { wide?: boolean },
  chart: (spec: Spec, width: number) => string,
  spec: NoInfer<Omit<Spec, keyof Described>>,
): Figure {
  return { id, title, caption, wide, draw: (width) => chart({ ...spec, title, description: caption } as Spec, width) };
}

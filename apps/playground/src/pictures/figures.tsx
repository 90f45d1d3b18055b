import type { Figure } from '@afml/study/charts';
import { type ReactNode, useMemo } from 'react';
import { Card } from '../ui/layout.js';
import { useWidth } from '../ui/use-width.js';

function Drawing({ figure }: { figure: Figure }): ReactNode {
  const [element, width] = useWidth();
  // The chart functions escape all text, so their output is safe to insert.
  const drawing = useMemo(() => ({ __html: width > 0 ? figure.draw(width) : '' }), [figure, width]);
  return <div ref={element} className="drawing" dangerouslySetInnerHTML={drawing} />;
}

/** A card for each of the figures that reports use, drawn at the width that it gets. */
export function Figures({ figures }: { figures?: readonly Figure[] }): ReactNode {
  return figures?.map((figure) => (
    <Card key={figure.id} title={figure.title} caption={figure.caption} wide={figure.wide}>
      <Drawing figure={figure} />
    </Card>
  ));
}

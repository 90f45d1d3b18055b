import { lowerBound } from '@afml/core';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { onThemeChange } from '../../shell/theme.js';
import { count } from '../../ui/formats.js';
import { IconButton } from '../../ui/icons.js';
import { useWidth } from '../../ui/use-width.js';
import { MOST_ROWS_WITH_BETS } from './draw-bets.js';
import { drawScene, sceneHeight } from './draw-scene.js';
import type { Scene } from './prices.js';
import { Readout } from './readout.js';
import { AXIS_WIDTH, surfaceOf, TIME_AXIS_HEIGHT, TITLE_HEIGHT } from './surface.js';
import { panned, type Viewport, zoomed } from './viewport.js';

const ZOOM_STEP = 2;
const PAN_STEP = 0.15;
const WHEEL_PIXELS_PER_DOUBLING = 250;
const PIXELS_PER_CANDLE = 7;

interface Props {
  scene: Scene;
  /** Whether it opens on the last screenful of candles rather than on everything. */
  startsClose?: boolean;
  /** Of the price strip. */
  height?: number;
}

/** The bet that opened at this row, or most lately before it and is still open. */
function betAt({ barriers }: Scene, row: number): number | undefined {
  const bet = barriers ? lowerBound(barriers.start, row + 1) - 1 : -1;
  return barriers && bet >= 0 && barriers.end[bet] >= row ? bet : undefined;
}

/** Prices on a canvas, which keeps millions of rows quick. It zooms and pans by wheel, drag, pinch and keyboard. */
export function PriceChart({ scene, startsClose, height = 300 }: Props): ReactNode {
  const [frame, width] = useWidth();
  const canvas = useRef<HTMLCanvasElement>(null);
  const pointers = useRef(new Map<number, number>());
  const [moved, setMoved] = useState<Viewport & { rows: number }>();
  const [cursor, setCursor] = useState<number>();

  const rows = scene.prices.close.length;
  const plotWidth = width - AXIS_WIDTH;
  const priceHeight = width < 500 ? Math.min(height, 220) : height;
  const fullHeight = sceneHeight(scene, priceHeight);
  const initial = {
    from: startsClose ? Math.max(0, rows - Math.max(1, Math.round(plotWidth / PIXELS_PER_CANDLE))) : 0,
    to: rows,
  };
  const view = moved?.rows === rows ? moved : initial;
  const { from, to } = view;
  const pointed = cursor !== undefined && cursor >= Math.floor(from) && cursor < to ? cursor : undefined;
  const bet = pointed !== undefined && to - from <= MOST_ROWS_WITH_BETS ? betAt(scene, pointed) : undefined;

  // Several events can arrive between two renders, so each builds on the last.
  const move = (change: (current: Viewport) => Viewport): void =>
    setMoved((last) => ({ ...change(last?.rows === rows ? last : initial), rows }));
  const zoom = (factor: number, anchor = 0.5): void => move((current) => zoomed(current, factor, anchor, rows));
  const pan = (share: number): void => move((current) => panned(current, share, rows));
  const shareAt = (clientX: number): number =>
    Math.max(0, Math.min(1, (clientX - (canvas.current?.getBoundingClientRect().left ?? 0)) / plotWidth));

  useEffect(() => {
    const element = canvas.current;
    if (!element || width <= AXIS_WIDTH) return undefined;
    const draw = (): void => drawScene(surfaceOf(element, { from, to }, width, fullHeight), scene, priceHeight, bet);
    const request = requestAnimationFrame(draw);
    const stopListening = onThemeChange(draw);
    return () => {
      cancelAnimationFrame(request);
      stopListening();
    };
  }, [scene, from, to, width, fullHeight, priceHeight, bet]);

  // React's own wheel listener is passive, and could not keep the page from scrolling.
  useEffect(() => {
    const element = canvas.current;
    const onWheel = (event: WheelEvent): void => {
      if (to - from >= rows && event.deltaY > 0) return;
      event.preventDefault();
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) pan(event.deltaX / plotWidth);
      else zoom(2 ** (event.deltaY / WHEEL_PIXELS_PER_DOUBLING), shareAt(event.clientX));
    };
    element?.addEventListener('wheel', onWheel, { passive: false });
    return () => element?.removeEventListener('wheel', onWheel);
  });

  function onPointerMove({ pointerId, clientX }: PointerEvent): void {
    const before = pointers.current.get(pointerId);
    if (before === undefined) return setCursor(Math.min(rows - 1, Math.floor(from + shareAt(clientX) * (to - from))));
    const other = [...pointers.current].find(([id]) => id !== pointerId)?.[1];
    pointers.current.set(pointerId, clientX);
    if (other === undefined) pan((before - clientX) / plotWidth);
    else if (Math.abs(clientX - other) > 10) zoom(Math.abs((before - other) / (clientX - other)), shareAt(other));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = (by: number): void => {
      if (!event.shiftKey) return pan(by * PAN_STEP);
      setCursor(Math.max(Math.floor(from), Math.min(Math.ceil(to) - 1, (pointed ?? Math.floor((from + to) / 2)) + by)));
    };
    const actions: Record<string, (() => void) | undefined> = {
      '+': () => zoom(1 / ZOOM_STEP),
      '=': () => zoom(1 / ZOOM_STEP),
      '-': () => zoom(ZOOM_STEP),
      '0': () => zoom(Infinity),
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      Home: () => pan(-Infinity),
      End: () => pan(Infinity),
    };
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actions[event.key];
    if (action) event.preventDefault();
    action?.();
  }

  const release = ({ pointerId }: PointerEvent): void => void pointers.current.delete(pointerId);
  const crosshair = pointed !== undefined && {
    left: Math.max(0, Math.min(1, (pointed + 0.5 - from) / (to - from))) * plotWidth,
    top: TITLE_HEIGHT,
    bottom: TIME_AXIS_HEIGHT,
  };
  return (
    <div className="price-chart">
      <Readout scene={scene} row={pointed ?? Math.min(rows, Math.ceil(to)) - 1} bet={bet} />
      <div ref={frame} className="canvas-frame">
        <canvas
          ref={canvas}
          style={{ height: fullHeight }}
          tabIndex={0}
          role="img"
          aria-label="Price chart. Plus and minus zoom, the arrow keys pan, Shift with an arrow moves the cursor, and 0 shows everything."
          onKeyDown={onKeyDown}
          onPointerDown={(event) => {
            onPointerMove(event);
            event.currentTarget.setPointerCapture(event.pointerId);
            pointers.current.set(event.pointerId, event.clientX);
          }}
          onPointerMove={onPointerMove}
          onPointerUp={release}
          onPointerCancel={release}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setCursor(undefined)}
          onDoubleClick={() => zoom(Infinity)}
        />
        {crosshair && <div className="crosshair" style={crosshair} />}
      </div>
      <div className="zoom">
        <output>
          {count(to - from)} of {count(rows)} {scene.unit}s
        </output>
        <span className="hint muted">
          {scene.barriers && to - from > MOST_ROWS_WITH_BETS
            ? 'Zoom in to see the bets'
            : 'Scroll to zoom, drag to pan'}
        </span>
        <IconButton icon="add" label="Zoom in" onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => zoom(ZOOM_STEP)} />
        <button className="small" onClick={() => zoom(Infinity)}>
          Show all
        </button>
      </div>
    </div>
  );
}

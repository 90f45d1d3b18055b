import { type RefObject, useLayoutEffect, useRef, useState } from 'react';

/** An element's width in pixels, which is 0 until it has been laid out. */
export function useWidth(): [RefObject<HTMLDivElement | null>, number] {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry.contentRect.width)));
    observer.observe(element.current as Element);
    setWidth(element.current?.clientWidth ?? 0);
    return () => observer.disconnect();
  }, []);
  return [element, width];
}

import { type RefObject, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Room } from '../picture/framing.ts';

/** An element's size, with its scroll bars, so that they cannot change it. It keeps its value while hidden. */
export function useRoom(ref: RefObject<HTMLElement | null>): Room {
  const [room, setRoom] = useState<Room>({ width: 0, height: 0 });
  // biome-ignore lint/correctness/useExhaustiveDependencies: the element is the same for as long as its owner lives
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => {
      const { offsetWidth: width, offsetHeight: height } = element;
      setRoom((old) => (width === 0 || (width === old.width && height === old.height) ? old : { width, height }));
    };
    // At once, or one frame would show a picture that was fitted to the old size.
    const observer = new ResizeObserver(() => flushSync(measure));
    measure();
    observer.observe(element, { box: 'border-box' });
    return () => observer.disconnect();
  }, []);
  return room;
}

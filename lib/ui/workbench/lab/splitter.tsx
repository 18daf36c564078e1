import { type KeyboardEvent, type PointerEvent, useRef } from 'react';
import styles from './workbench.module.css';

const [LEAST, MOST, STEP] = [25, 85, 10];

/** The edge between the code, just before it, and the results, just after. `share` is the code's, in per cent. */
export function Splitter({ share, onShare }: { share: number; onShare(share: number): void }) {
  const grip = useRef({ top: 0, height: 1 });
  const move = (wanted: number) => onShare(Math.round(Math.max(LEAST, Math.min(MOST, wanted))));

  function onPointerDown(event: PointerEvent<HTMLElement>) {
    const { previousElementSibling: code, nextElementSibling: results } = event.currentTarget;
    if (!code || !results) return;
    const { top, height } = code.getBoundingClientRect();
    grip.current = { top, height: height + results.clientHeight };
    event.currentTarget.setPointerCapture(event.pointerId);
  }
  function onPointerMove({ currentTarget, pointerId, clientY }: PointerEvent<HTMLElement>) {
    if (currentTarget.hasPointerCapture(pointerId)) move((100 * (clientY - grip.current.top)) / grip.current.height);
  }
  function onKeyDown(event: KeyboardEvent) {
    const wanted = { ArrowUp: share - STEP, ArrowDown: share + STEP, Home: LEAST, End: MOST }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    move(wanted);
  }

  return (
    <hr
      tabIndex={0}
      aria-label="Height of the code"
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={share}
      className={styles.splitter}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
    />
  );
}

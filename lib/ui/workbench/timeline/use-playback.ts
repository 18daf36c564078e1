import { useCallback, useEffect, useState } from 'react';
import { useReducedMotion } from '../../kit/use-media.ts';
import type { Schedule } from './schedule.ts';

export interface Playback {
  position: number;
  playing: boolean;
  /** Whether messages are drawn on their way, as they are while playing or dragging. */
  moving: boolean;
  /** Nothing has moved the playhead since this run arrived. */
  untouched: boolean;
  speed: number;
  play(): void;
  pause(): void;
  /** Goes there and pauses. */
  seek(position: number, dragging?: boolean): void;
  setSpeed(speed: number): void;
}

/** How far a live picture may fall behind its log before it speeds up. */
const LIVE_LAG_MS = 1000;
/** A hidden tab gets no frames, and should not leap ahead when it returns. */
const LONGEST_FRAME_MS = 100;
const END = Number.POSITIVE_INFINITY;

/** The playhead. A finished run opens paused at its end; a live one plays on as its schedule grows. */
export function usePlayback(schedule: Schedule, live: boolean): Playback {
  const { length } = schedule;
  const opening = { position: live ? length : END, playing: live, dragging: false };
  const [state, setState] = useState(opening);
  const [opened, setOpened] = useState(schedule);
  if (opened !== schedule && !live) {
    setOpened(schedule);
    setState(opening);
  }
  const [speed, setSpeed] = useState(1);
  const reducedMotion = useReducedMotion();
  const advancing = state.playing && (!live || state.position < length);

  useEffect(() => {
    if (!advancing) return;
    let previous: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      const elapsed = Math.min(now - (previous ?? now - 16), LONGEST_FRAME_MS);
      previous = now;
      setState((old) => {
        if (!old.playing) return old;
        const haste = live ? Math.max(1, (length - old.position) / LIVE_LAG_MS) : 1;
        const position = live && reducedMotion ? length : Math.min(length, old.position + elapsed * speed * haste);
        return { ...old, position, playing: live || position < length };
      });
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [advancing, length, live, speed, reducedMotion]);

  const play = useCallback(() => {
    setState((old) => ({ position: old.position < length || live ? old.position : 0, playing: true, dragging: false }));
  }, [length, live]);
  const pause = useCallback(() => setState((old) => ({ ...old, playing: false, dragging: false })), []);
  const seek = useCallback(
    (position: number, dragging = false) => setState({ position, playing: false, dragging }),
    [],
  );

  const moving = (state.playing || state.dragging) && !reducedMotion;
  return {
    position: Math.min(state.position, length),
    playing: state.playing,
    moving,
    untouched: state.position === END,
    speed,
    play,
    pause,
    seek,
    setSpeed,
  };
}

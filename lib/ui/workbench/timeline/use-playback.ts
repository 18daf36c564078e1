import { useCallback, useEffect, useState } from 'react';
import { useReducedMotion } from '../../kit/use-media.ts';
import type { Schedule } from './schedule.ts';

export interface Playback {
  position: number;
  playing: boolean;
  /** Whether messages are drawn on their way, as they are while playing or dragging. */
  moving: boolean;
  /** It came here by itself, and not because the reader asked. */
  unasked: boolean;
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

interface State {
  position: number;
  playing: boolean;
  dragging: boolean;
  unasked?: boolean;
}

/**
 * The playhead. A finished run opens paused at its end; a live one plays on as its schedule grows. With `autoplay`, a
 * finished run plays once by itself, and waits whenever that is off. With `opensAt`, it opens paused there instead.
 */
export function usePlayback(schedule: Schedule, live: boolean, autoplay = false, opensAt = END): Playback {
  const { length } = schedule;
  const opening = { position: live ? length : opensAt, playing: live, dragging: false, unasked: opensAt !== END };
  const [state, setState] = useState<State>(opening);
  const [opened, setOpened] = useState(schedule);
  const reducedMotion = useReducedMotion();
  if (opened !== schedule && !live) {
    setOpened(schedule);
    setState(opening);
  } else if (autoplay && !reducedMotion && state.position === END) {
    setState({ position: 0, playing: true, dragging: false, unasked: true });
  }
  const [speed, setSpeed] = useState(1);
  const advancing = state.playing && (live ? state.position < length : autoplay || !state.unasked);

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
    unasked: state.unasked === true,
    speed,
    play,
    pause,
    seek,
    setSpeed,
  };
}

import { useEffect, useEffectEvent, useRef } from 'react';
import { keyOf } from '../../../grader/explore/counterexamples.ts';
import type { Counterexample } from '../../../grader/report.ts';
import type { ShownPlay } from './shown-play.ts';

/** Gives a function that goes to an event of any play. If that play is not drawn, it is asked for first. */
export function useMoment(
  drawn: ShownPlay | undefined,
  showPlay: (play: Counterexample | undefined) => void,
  showEvent: (event: number | undefined) => void,
) {
  const wanted = useRef<{ event?: number; key: string }>(null);
  const arrive = useEffectEvent(({ play }: ShownPlay) => {
    const moment = wanted.current;
    wanted.current = null;
    // `showEvent` may render at once, which an effect must not.
    if (moment?.key === keyOf(play)) queueMicrotask(() => showEvent(moment.event));
  });
  useEffect(() => drawn && arrive(drawn), [drawn]);

  return (event: number | undefined, play?: Counterexample) => {
    if (keyOf(play) === keyOf(drawn?.play)) return showEvent(event);
    wanted.current = { event, key: keyOf(play) };
    showPlay(play);
  };
}

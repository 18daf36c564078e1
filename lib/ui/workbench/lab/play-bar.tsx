import { useState } from 'react';
import { counterexamplesOf, keyOf } from '../../../grader/explore/counterexamples.ts';
import type { Counterexample, Grade } from '../../../grader/report.ts';
import { Button } from '../../kit/button.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import styles from './play-bar.module.css';

interface PlayBarProps {
  grade: Grade;
  /** The one on show. Missing for the usual play. */
  play: Counterexample | undefined;
  onPlay(play: Counterexample | undefined): void;
}

/** Says which play the picture is of, where a run has more than one to show, and goes between them. */
export function PlayBar({ grade, play, onPlay }: PlayBarProps) {
  const [left, setLeft] = useState<Counterexample>();
  const others = counterexamplesOf(grade);
  if (others.length === 0) return null;
  function turn() {
    setLeft(play);
    onPlay(play ? undefined : (others.find((other) => keyOf(other) === keyOf(left)) ?? others[0]));
  }
  return (
    <section aria-label="The play on show" className={styles.playBar} data-other={play && ''}>
      <p aria-live="polite">
        <strong>{play ? 'Another play:' : 'The usual play.'}</strong> {play && <InlineText text={`${play.when}.`} />}
      </p>
      <Button size="small" onClick={turn}>
        {play ? 'See the usual play' : 'See the other play'}
      </Button>
    </section>
  );
}

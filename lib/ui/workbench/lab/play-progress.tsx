import { useEffect, useState, useSyncExternalStore } from 'react';
import type { PlayProgress } from '../../../grader/explore/explore-lab.ts';
import { Observable } from '../../kit/observable.ts';
import styles from './results.module.css';

/** Most verdicts have come by then, and a line that came and went so fast would only flicker. */
const SHOWN_AFTER_MS = 500;

/** Kept out of the workbench's state, so that a play which finishes redraws only the progress line. */
export class PlayCount extends Observable<PlayProgress> {
  constructor() {
    super({ done: 1, total: 1 });
  }

  readonly set = (progress: PlayProgress) => this.update(progress);
}

function Line({ count }: { count: PlayCount }) {
  const { done, total } = useSyncExternalStore(count.subscribe, count.current);
  if (total === 1) return null;
  return (
    <span className={styles.progress}>
      <span aria-hidden>
        {done} of {total} plays
      </span>
      <progress aria-label="Plays judged" aria-valuetext={`${done} of ${total}`} value={done} max={total} />
    </span>
  );
}

export function PlayProgressLine({ count }: { count: PlayCount }) {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), SHOWN_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return isDue && <Line count={count} />;
}

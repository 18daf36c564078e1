import { Check } from 'lucide-react';
import type { LessonState } from '../../../classroom/records.ts';
import styles from './course.module.css';

/** Empty, half full or ticked: a lesson that is new, opened or complete. */
export function LessonDot({ state }: { state: LessonState | undefined }) {
  const stage = state?.completed ? 'complete' : state?.visitedAt ? 'started' : undefined;
  return (
    <span className={styles.dot} data-stage={stage}>
      {stage === 'complete' && <Check size="70%" strokeWidth={3.5} />}
      {stage && <span className="visually-hidden">({stage})</span>}
    </span>
  );
}

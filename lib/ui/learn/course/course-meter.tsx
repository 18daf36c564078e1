'use client';

import { PartyPopper } from 'lucide-react';
import { counted } from '../../../words/counted.ts';
import { useProgress } from '../../saving/progress-provider.tsx';
import styles from './course.module.css';
import { type CourseView, standing } from './course-view.ts';

export function CourseMeter({ course }: { course: CourseView }) {
  const { completed, total } = standing(course, useProgress());
  return (
    <p className={styles.meter}>
      <span className={styles.track}>
        <span style={{ width: `${(100 * completed) / (total || 1)}%` }} />
      </span>
      {total > 0 && completed === total ? (
        <strong className={styles.finished}>
          <PartyPopper size={16} /> You have finished every lesson. Well done!
        </strong>
      ) : (
        `${completed} of ${counted(total, 'lesson')} complete`
      )}
    </p>
  );
}

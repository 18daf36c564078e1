'use client';

import { PartyPopper } from 'lucide-react';
import { counted } from '../../../words/counted.ts';
import { useProgress } from '../../saving/progress-provider.tsx';
import styles from './course.module.css';
import { type CourseView, lessonsOf } from './course-view.ts';
import { standing } from './standing.ts';
import { useRoute } from './use-route.ts';

export function CourseMeter({ course }: { course: CourseView }) {
  const route = useRoute(course);
  const { completed, total } = standing(course, useProgress(), route);
  const whole = lessonsOf(course).some(({ isOptional }) => isOptional) ? 'the course' : 'every lesson';
  return (
    <p className={styles.meter}>
      <span className={styles.track}>
        <span style={{ width: `${(100 * completed) / (total || 1)}%` }} />
      </span>
      {total > 0 && completed === total ? (
        <strong className={styles.finished}>
          <PartyPopper size={16} /> You have finished {route ? 'your route' : whole}. Well done!
        </strong>
      ) : (
        `${completed} of ${counted(total, 'lesson')} complete${route ? ' on your route' : ''}`
      )}
    </p>
  );
}

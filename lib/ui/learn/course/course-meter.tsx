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
  const progress = useProgress();
  const { completed, total } = standing(course, progress, route);
  const hasMore = lessonsOf(course).some(({ path, isReference }) => !isReference && !progress.lessons[path]?.completed);
  const part = route ? 'your route' : 'the required lessons';
  return (
    <p className={styles.meter}>
      <span className={styles.track}>
        <span style={{ width: `${(100 * completed) / (total || 1)}%` }} />
      </span>
      {total > 0 && completed === total ? (
        <strong className={styles.finished}>
          <PartyPopper size={16} /> You have finished {hasMore ? part : 'every lesson'}. Well done!
        </strong>
      ) : (
        `${completed} of ${counted(total, 'lesson')} complete${route ? ' on your route' : ''}`
      )}
    </p>
  );
}

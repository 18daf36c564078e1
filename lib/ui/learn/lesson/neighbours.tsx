'use client';

import { ArrowLeft, ArrowRight } from 'lucide-react';
import { PageLink } from '../../kit/page-link.tsx';
import type { CourseView, LessonView } from '../course/course-view.ts';
import { neighboursOf } from '../course/standing.ts';
import { useRoute } from '../course/use-route.ts';
import styles from './lesson.module.css';

/** `current` is `course/lesson`. */
export function Neighbours({ course, current }: { course: CourseView; current: string }) {
  const route = useRoute(course);
  const { previous, next } = neighboursOf(course, current, route);
  const link = (lesson: LessonView | undefined, rel: 'prev' | 'next') =>
    lesson && (
      <PageLink href={lesson.href} rel={rel}>
        <small>
          {rel === 'prev' ? <ArrowLeft size={14} /> : <ArrowRight size={14} />}
          {rel === 'prev' ? 'Previous lesson' : 'Next lesson'}
          {route ? ' on your route' : lesson.isOptional && ' (optional)'}
        </small>
        {lesson.title}
      </PageLink>
    );
  return (
    <nav aria-label="Previous and next lessons" className={styles.neighbours}>
      {link(previous, 'prev')}
      {link(next, 'next')}
    </nav>
  );
}

'use client';

import { ArrowRight } from 'lucide-react';
import { buttonClass } from '../../kit/button.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { useProgress } from '../../saving/progress-provider.tsx';
import styles from './course.module.css';
import type { CourseView } from './course-view.ts';
import { standing } from './standing.ts';
import { useRoutes } from './use-route.ts';

/** Leads to where the student left off, in whichever of the courses they opened last. */
export function ContinueLink({ courses }: { courses: CourseView[] }) {
  const progress = useProgress();
  const { routeIn } = useRoutes();
  const [latest] = courses
    .map((course) => ({ record: `${course.href}/~record`, ...standing(course, progress, routeIn(course)) }))
    .filter(({ total }) => total > 0)
    .sort((a, b) => b.lastVisit - a.lastVisit);
  if (!latest) return null;
  const { next, record, lastVisit } = latest;
  const label = !next ? 'See your record' : lastVisit ? `Continue: ${next.title}` : 'Start learning';
  return (
    <PageLink
      href={next?.href ?? record}
      className={buttonClass({ variant: 'primary', size: 'large', className: styles.continue })}
    >
      {label}
      <ArrowRight size={18} />
    </PageLink>
  );
}

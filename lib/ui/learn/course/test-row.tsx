'use client';

import { PageLink } from '../../kit/page-link.tsx';
import type { RouteView } from './course-view.ts';
import { LessonDot } from './lesson-dot.tsx';
import { isOffRoute } from './standing.ts';
import { termsOf, useIsPassed } from './study-links.tsx';
import styles from './syllabus.module.css';
import type { TestView } from './test-view.ts';

/** For the syllabus, as the last item in a module's list of lessons. */
export function TestRow({ test, module, route }: { test: TestView; module: string; route?: RouteView }) {
  const isPassed = useIsPassed(test);
  const isSkipped = test.lessons.every((path) => isOffRoute(path, route));
  return (
    <li className={isSkipped ? `${styles.lesson} ${styles.offRoute}` : styles.lesson}>
      <LessonDot state={{ completed: isPassed }} />
      <div>
        <PageLink href={test.href}>
          Module test<span className="visually-hidden">: {module}</span>
        </PageLink>
        {isSkipped ? (
          <small>Not on your route</small>
        ) : (
          <p className={styles.summary}>{isPassed ? 'You have passed this test.' : termsOf(test, route)}</p>
        )}
      </div>
    </li>
  );
}

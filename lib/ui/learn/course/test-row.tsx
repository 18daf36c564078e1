'use client';

import { PageLink } from '../../kit/page-link.tsx';
import { LessonDot } from './lesson-dot.tsx';
import { termsOf, useIsPassed } from './study-links.tsx';
import styles from './syllabus.module.css';
import type { TestView } from './test-view.ts';

/** For the syllabus, as the last item in a module's list of lessons. */
export function TestRow({ test, module }: { test: TestView; module: string }) {
  const isPassed = useIsPassed(test);
  return (
    <li className={styles.lesson}>
      <LessonDot state={{ completed: isPassed }} />
      <div>
        <PageLink href={test.href}>
          Module test<span className="visually-hidden">: {module}</span>
        </PageLink>
        <p className={styles.summary}>{isPassed ? 'You have passed this test.' : termsOf(test)}</p>
      </div>
    </li>
  );
}

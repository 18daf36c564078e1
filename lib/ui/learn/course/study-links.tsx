'use client';

// The ways to a module's test, the review and the record. They are in every lesson's script, so they stay small.
import { coversModule } from '../../../quiz/module-test.ts';
import { counted } from '../../../words/counted.ts';
import { buttonClass } from '../../kit/button.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { useProgress } from '../../saving/progress-provider.tsx';
import type { CourseView, RouteView } from './course-view.ts';
import { LessonDot } from './lesson-dot.tsx';
import { isOffRoute } from './standing.ts';
import styles from './study-links.module.css';
import type { TestView } from './test-view.ts';
import { useRoute } from './use-route.ts';

export function useIsPassed({ lessons }: TestView): boolean {
  const { passedTests } = useProgress();
  return coversModule(lessons, (lesson) => passedTests[lesson]);
}

export function termsOf({ questions, passMark, lessons }: TestView, route?: RouteView): string {
  const skipped = lessons.filter((path) => isOffRoute(path, route)).length;
  const warning = skipped > 0 ? ` Your route skips ${skipped} of those lessons.` : '';
  return `${counted(questions, 'question')} from this module’s lessons.${warning} You need ${passMark} right to pass.`;
}

/** For the sidebar, after a module's lessons. */
export function TestLink({ test, className }: { test: TestView; className?: string }) {
  return (
    <PageLink href={test.href} className={className}>
      Module test <LessonDot state={{ completed: useIsPassed(test) }} />
    </PageLink>
  );
}

/** For the end of a module's last lesson. */
export function TestOffer({ course, test, module }: { course: CourseView; test: TestView; module: string }) {
  const [isPassed, route] = [useIsPassed(test), useRoute(course)];
  return (
    <div className={styles.offer}>
      <div>
        <strong>Module test: {module}</strong>
        <p>{isPassed ? 'You have passed this test.' : termsOf(test, route)}</p>
      </div>
      <PageLink href={test.href} className={buttonClass()}>
        {isPassed ? 'See your results' : 'Take the test'}
      </PageLink>
    </div>
  );
}

/** For the sidebar, under the course's title. */
export function StudyLinks({ courseHref }: { courseHref: string }) {
  return (
    <p className={styles.links}>
      <PageLink href={`${courseHref}/~review`}>Review</PageLink>
      <PageLink href={`${courseHref}/~record`}>Your record</PageLink>
    </p>
  );
}

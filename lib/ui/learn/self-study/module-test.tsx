'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { TestResult } from '../../../classroom/self-study/records.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { Card, Row } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { useProgress, useProgressStore } from '../../saving/progress-provider.tsx';
import type { CourseView } from '../course/course-view.ts';
import { lessonAfterModule } from '../course/standing.ts';
import type { TestView } from '../course/test-view.ts';
import { useRoute } from '../course/use-route.ts';
import { GuestNote } from './guest-note.tsx';
import styles from './self-study.module.css';
import { TestHistory } from './test-history.tsx';
import { TestOutcome } from './test-outcome.tsx';
import { TestPaper } from './test-paper.tsx';
import { TestSession } from './test-session.ts';

interface Props {
  course: CourseView;
  moduleIndex: number;
  /** Those that it is drawn from. */
  lessons: { id: string; title: string; href: string }[];
  test: TestView;
  /** An account's, in the whole course. */
  results: TestResult[];
}

function Rules({ test, lessons, onBegin }: Pick<Props, 'test' | 'lessons'> & { onBegin(): void }) {
  return (
    <Card>
      <ul className={styles.rules}>
        <li>
          <strong>{counted(test.questions, 'question')}</strong> They are drawn from the lessons’ practice questions.
        </li>
        <li>
          <strong>{test.passMark} right to pass</strong> Only a fully right answer counts.
        </li>
        <li>
          <strong>No time limit</strong> You can take it as often as you like.
        </li>
      </ul>
      <p className={styles.aside}>
        It covers{' '}
        {lessons.map(({ id, title, href }, at) => (
          <span key={id}>
            {at > 0 && (at === lessons.length - 1 ? ' and ' : ', ')}
            <PageLink href={href}>{title}</PageLink>
          </span>
        ))}
        . You see how you did after you submit all of your answers.
      </p>
      <Row>
        <Button variant="primary" size="large" disabled={!useHydrated()} onClick={onBegin}>
          Start the test
        </Button>
      </Row>
    </Card>
  );
}

export function ModuleTest({ course, moduleIndex, lessons, test, results }: Props) {
  const [router, store, { adoptions }] = [useRouter(), useProgressStore(), useProgress()];
  const [session] = useState(() => new TestSession(store, { course: course.id, lesson: lessons[0]?.id ?? '' }));
  const state = useSyncExternalStore(session.subscribe, session.current, session.current);
  const { paper, questions, judged, error } = state;
  const next = lessonAfterModule(course, moduleIndex, useRoute(course));

  useEffect(() => {
    void session.follow();
    addEventListener('storage', session.follow);
    return () => removeEventListener('storage', session.follow);
  }, [session]);

  // An account's results come with the page. They change when a paper is over, here or in another tab.
  const paperId = paper?.id;
  useEffect(() => {
    if (!paperId || !store.viewer) return;
    return () => void (session.current().paper?.id !== paperId && router.refresh());
  }, [paperId, session, store, router]);
  useEffect(() => {
    if (adoptions > 0) void store.synced().then(() => router.refresh());
  }, [adoptions, store, router]);

  if (judged && questions) {
    const onward = next
      ? { href: next.href, label: `Next: ${next.title}` }
      : { href: `${course.href}/~record`, label: 'See your record' };
    return <TestOutcome {...{ judged, questions, onward }} courseHref={course.href} onAgain={session.begin} />;
  }
  if (paper && questions) return <TestPaper {...state} {...{ session, paper, questions }} />;
  if (paper) {
    return error ? (
      <Card>
        <ErrorLine error={error} />
        <Row>
          <Button onClick={session.load}>Try again</Button>
        </Row>
      </Card>
    ) : (
      <p role="status" className={styles.waiting}>
        Preparing your questions…
      </p>
    );
  }
  return (
    <>
      <Rules test={test} lessons={lessons} onBegin={session.begin} />
      <GuestNote>Your results are kept in this browser only.</GuestNote>
      <TestHistory course={course.id} lessons={lessons.map(({ id }) => id)} onServer={results} />
    </>
  );
}

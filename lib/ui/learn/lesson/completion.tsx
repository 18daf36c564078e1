'use client';

import { Check } from 'lucide-react';
import { useEffect } from 'react';
import { Button } from '../../kit/button.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { SignInAgain } from '../../kit/sign-in-again.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { useProgress, useProgressStore } from '../../saving/progress-provider.tsx';
import type { LessonView } from '../course/course-view.ts';
import styles from './lesson.module.css';

/** Closes a lesson with "Mark as complete", and records the visit. */
export function Completion({ lesson: { path, href, labs, questions } }: { lesson: LessonView }) {
  const store = useProgressStore();
  const progress = useProgress();
  const completed = progress.lessons[path]?.completed === true;
  useEffect(() => store.changeLesson(path, { visitedAt: Date.now() }), [store, path]);

  const tally = (keys: string[], done: Record<string, boolean>) =>
    `${keys.filter((key) => done[key]).length} of ${keys.length}`;
  const facts = [
    labs.length > 0 && `Labs passed: ${tally(labs, progress.passedLabs)}.`,
    questions.length > 0 && `Questions right: ${tally(questions, progress.rightAnswers)}.`,
  ];
  return (
    <div className={styles.completion} data-completed={completed}>
      <div>
        <strong role="status">{completed ? 'Lesson complete' : 'Finished this lesson?'}</strong>
        <p>{facts.filter(Boolean).join(' ')}</p>
        {!store.viewer && (
          <p>
            {progress.isFull
              ? 'This browser’s storage is full, so your progress is not being saved.'
              : 'Your progress is in this browser only.'}{' '}
            <PageLink href={{ pathname: '/sign-up', query: { next: href } }}>Keep it in an account</PageLink>
          </p>
        )}
        {progress.isSignedOut && (
          <p role="alert">
            You are signed out, so your progress is not being saved to your account. <SignInAgain />.
          </p>
        )}
      </div>
      <Button
        variant={completed ? 'secondary' : 'primary'}
        disabled={!useHydrated()}
        onClick={() => store.changeLesson(path, { completed: !completed })}
      >
        {!completed && <Check size={17} />}
        {completed ? 'Mark as unfinished' : 'Mark as complete'}
      </Button>
    </div>
  );
}

'use client';

import { Award, Repeat } from 'lucide-react';
import { coversModule } from '../../../quiz/module-test.ts';
import { counted } from '../../../words/counted.ts';
import { PageLink } from '../../kit/page-link.tsx';
import { useProgress, useProgressStore } from '../../saving/progress-provider.tsx';
import { useReview } from './use-review.ts';

export function ReviewLink({ course }: { course: { id: string; href: string } }) {
  const due = useReview(course.id).review?.due ?? 0;
  return (
    <PageLink href={`${course.href}/~review`} data-tone={due > 0 ? 'accent' : undefined}>
      <Repeat size={22} />
      <strong>Review</strong>
      <span>
        {due > 0 ? `${counted(due, 'question is', 'questions are')} due.` : 'Questions that you miss come back here.'}
      </span>
    </PageLink>
  );
}

interface RecordLinkProps {
  courseHref: string;
  /** What finishing takes, as keys into a `Progress`: the labs, and each test's lessons. */
  required: { labs: string[]; tests: string[][] };
}

export function RecordLink({ courseHref, required }: RecordLinkProps) {
  const [{ viewer }, { passedLabs, passedTests }] = [useProgressStore(), useProgress()];
  const labs = required.labs.map((lab) => passedLabs[lab] === true);
  const tests = required.tests.map((lessons) => coversModule(lessons, (lesson) => passedTests[lesson]));
  const tally = (passes: boolean[], noun: string) =>
    passes.length > 0 && `${passes.filter(Boolean).length} of ${counted(passes.length, noun)}`;
  const counts = [tally(labs, 'lab'), tally(tests, 'module test')].filter(Boolean).join(' and ');
  const isAllPassed = counts !== '' && [...labs, ...tests].every(Boolean);
  const allPassed = `You have passed every lab and test. ${viewer ? 'Print your record.' : 'Sign in to get your record.'}`;
  return (
    <PageLink href={`${courseHref}/~record`} data-tone={isAllPassed ? 'good' : undefined}>
      <Award size={22} />
      <strong>Your record</strong>
      <span>{isAllPassed ? allPassed : counts ? `${counts} passed.` : 'The labs and tests that you pass.'}</span>
    </PageLink>
  );
}

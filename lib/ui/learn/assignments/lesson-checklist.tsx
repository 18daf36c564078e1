import type { LessonProgress } from '../../../classroom/attempts/lesson-progress.ts';
import type { Overview } from '../../../classroom/gradebook/overview.ts';
import { buttonClass } from '../../kit/button.tsx';
import { Row } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge, Note } from '../../kit/status.tsx';
import styles from './assignments.module.css';

/** A lab's question has the lab's anchor as its id, unless the lesson's quiz asks it, and then the quiz links to it. */
const anchorOf = (question: string) => (question.startsWith('lab-') ? question : 'quiz');

/** In place of Start, for a lesson that counts on its own page. */
export function LessonChecklist({
  overview,
  progress,
  now,
}: {
  overview: Overview;
  progress: LessonProgress;
  now: Date;
}) {
  const { phase, terms, rules } = overview;
  const { href, labs, selfChecks } = progress;
  const isComplete = selfChecks.done === selfChecks.count && labs.every(({ isDone }) => isDone);
  const isLate = phase === 'open' && !isComplete && terms.dueAt !== null && terms.dueAt < now;
  return (
    <>
      {phase === 'closed' ? (
        <Note>This has closed. What you do in the lesson now is practice.</Note>
      ) : (
        <p>
          Do this in the lesson itself. There is nothing to submit: each lab counts when you pass it, and each
          self-check when you answer it, even if your answer is wrong.
        </p>
      )}
      {isLate && (
        <Note tone="warn">
          The due time has passed, so what you do now is late.
          {rules.latePenalty.percent > 0 && ' It counts only if your score is no lower after the late penalty.'}
        </Note>
      )}
      <ul className={styles.list} aria-label="What counts">
        {labs.map(({ id, title, isDone }) => (
          <li key={id}>
            <div>
              <PageLink href={`${href}#${anchorOf(id)}`}>Lab: {title}</PageLink>
            </div>
            <Badge tone={isDone ? 'good' : 'neutral'}>{isDone ? 'Passed' : 'Not passed'}</Badge>
          </li>
        ))}
        {selfChecks.count > 0 && (
          <li>
            <div>
              <PageLink href={`${href}#quiz`}>Self-checks</PageLink>
            </div>
            <Badge tone={selfChecks.done === selfChecks.count ? 'good' : 'neutral'}>
              {selfChecks.done} of {selfChecks.count} answered
            </Badge>
          </li>
        )}
      </ul>
      <Row>
        <PageLink
          href={href}
          className={buttonClass({
            variant: isComplete || phase === 'closed' ? 'secondary' : 'primary',
            size: 'large',
          })}
        >
          Open the lesson
        </PageLink>
      </Row>
    </>
  );
}

// An assignment's own page, and an attempt that has been handed in, as their student sees them.

import type { ReleaseTime } from '../../../classroom/assignments/rules.ts';
import { attemptName, KINDS, PARTS, percentText, spanText } from '../../../classroom/assignments/wording.ts';
import type { LessonProgress } from '../../../classroom/attempts/lesson-progress.ts';
import type { ReviewItem } from '../../../classroom/attempts/records.ts';
import { isRunning } from '../../../classroom/attempts/states.ts';
import type { Class } from '../../../classroom/classes/access.ts';
import { formatInstant } from '../../../classroom/classes/format-instant.ts';
import type { Overview } from '../../../classroom/gradebook/overview.ts';
import { outOf } from '../../../classroom/gradebook/words.ts';
import { BrowserNotice } from '../../kit/browser-notice.tsx';
import { Card, Muted, Page, PageHeading, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge, Note } from '../../kit/status.tsx';
import { Time } from '../../kit/time.tsx';
import type { LabSite } from '../../workbench/lab/lab-site.ts';
import { AwaitGrade, AwaitReopening } from '../attempt/await-attempt.tsx';
import { ReviewList, StaffComment } from '../attempt/review-list.tsx';
import { StandingBadge, scoreText } from '../attempt/standing-badge.tsx';
import { UnsentAnswers } from '../attempt/unsent-answers.tsx';
import styles from './assignments.module.css';
import { Facts } from './facts.tsx';
import { LessonChecklist } from './lesson-checklist.tsx';
import { canStart, NextStep } from './next-step.tsx';

type AttemptApi = Overview['attempts'][number];

const APPEARS: Record<ReleaseTime, string> = {
  submitted: 'once you have handed it in',
  released: 'once you have handed it in',
  finished: 'after your last attempt',
  closed: 'once it has closed for everyone',
  dated: 'on a date',
  held: 'when staff release them',
};

/** A lesson on its own page is never handed in, and has no last attempt. */
function inLessonWords(part: string, when: ReleaseTime): string | undefined {
  if (when === 'released' || (when === 'submitted' && part === 'scores')) return 'as you work';
  return when === 'submitted' || when === 'finished' ? 'once it has closed' : undefined;
}

/** When each part will appear. After an attempt, only those that have not. */
function releasesText(
  { rules, released, terms, hadOutage, countsOnLessonPage }: Overview,
  onlyAwaited: boolean,
  zone: string,
): string {
  const waits = new Map<string, string[]>();
  for (const part of ['scores', 'answers', 'solutions'] as const) {
    const when = rules.release[part] === 'closed' && !terms.closesAt ? 'held' : rules.release[part];
    const at = rules.releaseAt[part];
    const dated = at && `from ${formatInstant(at, zone)}${part === 'scores' ? '' : `, ${APPEARS.closed}`}`;
    const words = dated || (countsOnLessonPage && inLessonWords(part, when)) || APPEARS[when];
    // The note about an outage says when its keys appear.
    const isTold = (onlyAwaited && released[part]) || (hadOutage && part !== 'scores');
    if (!isTold) waits.set(words, [...(waits.get(words) ?? []), PARTS[part]]);
  }
  const list = (parts: string[]) =>
    new Intl.ListFormat('en-GB').format(parts.map((part, index) => (index ? part.toLowerCase() : part)));
  return [...waits].map(([when, parts]) => `${list(parts)} appear ${when}.`).join(' ');
}

function HandedIn({
  attempt: { submittedAt, state, lateMs, penalty, score },
  zone,
}: {
  attempt: AttemptApi;
  zone: string;
}) {
  if (state === 'lapsed') return 'It closed before you submitted this, so it does not count.';
  if (!submittedAt) return 'In progress.';
  const left =
    score && score.points !== null && `, which leaves ${outOf(score.points * (1 - penalty), score.maxPoints)}`;
  return (
    <>
      {state === 'collected'
        ? 'Time ended, and what you had saved was handed in,'
        : state === 'inLesson'
          ? 'Updated'
          : 'Handed in'}{' '}
      <Time at={submittedAt} zone={zone} />.{' '}
      {lateMs > 0 &&
        `It was ${spanText(lateMs)} late${penalty > 0 ? `, and loses ${percentText(penalty)}${left || ''}` : ''}.`}
    </>
  );
}

function OutageNote({ overview: { hadOutage } }: { overview: Overview }) {
  if (!hadOutage) return null;
  return (
    <Note tone="warn">
      The site was down when this ended for some students. Staff have been told, and can give back the time that was
      lost. Answers and solutions stay hidden until then.
    </Note>
  );
}

interface AssignmentProps {
  overview: Overview;
  /** For a lesson that is done on its own page. */
  progress: LessonProgress | null;
  /** For an assigned lesson, while the student may read it. */
  lessonHref?: string;
  itsClass: Class;
  now: Date;
}

export function StudentAssignment({ overview, progress, lessonHref, itsClass, now }: AssignmentProps) {
  const { id, title, kind, attempts, standing, comment, hasOwnTerms } = overview;
  const zone = itsClass.timeZone;
  const ungraded = attempts.find(({ score }) => score?.points === null);
  return (
    <Page narrow>
      <PageHeading
        title={title}
        back={{ href: `/classes/${itsClass.id}`, label: itsClass.title }}
        lead={
          lessonHref && !progress ? (
            <>
              <PageLink href={lessonHref}>Read the lesson</PageLink>, then hand in its labs and quiz here.
            </>
          ) : (
            KINDS[kind]
          )
        }
        actions={<StandingBadge overview={overview} />}
      />
      <OutageNote overview={overview} />
      {attempts.map((one) => !isRunning(one) && <UnsentAnswers key={one.id} id={one.id} number={one.number} />)}
      {standing?.overridden && <Note>Staff have set your score, in place of what the attempts earned.</Note>}
      {comment && (
        <div>
          <StaffComment text={comment} />
        </div>
      )}
      <Card>
        <Facts {...overview} zone={zone} hasAttempts={!progress} />
        <Muted>
          {hasOwnTerms && 'These include your extra time or extension. '}
          {releasesText(overview, false, zone)}
        </Muted>
        <BrowserNotice />
        {progress && !attempts.some(isRunning) ? (
          <LessonChecklist {...{ overview, progress, now }} />
        ) : (
          <NextStep overview={overview} now={now} />
        )}
      </Card>
      {attempts.length > 0 && (
        <Section title={progress ? 'Your work' : 'Your attempts'}>
          <ul className={styles.list}>
            {attempts.map((attempt) => (
              <li key={attempt.id}>
                <div>
                  <PageLink href={`/assignments/${id}/attempts/${attempt.number}`}>
                    {attemptName(attempt.number)}
                  </PageLink>
                  <Muted>
                    <HandedIn attempt={attempt} zone={zone} />
                  </Muted>
                </div>
                {attempt.counts && attempts.length > 1 && <Badge tone="accent">Counts</Badge>}
                {attempt.score && <span>{scoreText(attempt.score)}</span>}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {ungraded && <AwaitGrade attemptId={ungraded.id} />}
    </Page>
  );
}

interface ReviewProps {
  overview: Overview;
  attempt: AttemptApi;
  items: ReviewItem[];
  site: LabSite;
  zone: string;
  now: Date;
}

export function AttemptReview({ overview, attempt, items, site, zone, now }: ReviewProps) {
  const { id, title, kind, comment, standing } = overview;
  const awaited = releasesText(overview, true, zone);
  const isGrading = attempt.score?.points === null || items.some(({ lab }) => lab?.submission?.status === 'grading');
  return (
    <Page narrow={!items.some(({ lab }) => lab)}>
      <PageHeading title={attemptName(attempt.number)} back={{ href: `/assignments/${id}`, label: title }} />
      <OutageNote overview={overview} />
      <UnsentAnswers id={attempt.id} number={attempt.number} />
      <Card className={styles.result}>
        <p role="status" className={styles.score}>
          {attempt.score ? scoreText(attempt.score) : 'Handed in'}
        </p>
        <p>
          <HandedIn attempt={attempt} zone={zone} />{' '}
          {attempt.score?.points === null && 'Your work is stored, so you can wait here for the score or leave. '}
          {awaited}{' '}
          {standing?.overridden &&
            standing.points !== null &&
            `Staff have set your score to ${outOf(standing.points, standing.maxPoints)}.`}
        </p>
        {comment && (
          <div>
            <StaffComment text={comment} />
          </div>
        )}
        {kind === 'lab' && canStart(overview) && <NextStep overview={overview} now={now} />}
      </Card>
      <ReviewList items={items} site={site} isLab={kind === 'lab'} />
      {isGrading ? (
        <AwaitGrade attemptId={attempt.id} />
      ) : (
        <AwaitReopening attemptId={attempt.id} endedMsAgo={now.getTime() - (attempt.submittedAt ?? now).getTime()} />
      )}
    </Page>
  );
}

import { attemptName, spanText } from '../../../../classroom/assignments/wording.ts';
import type { Class } from '../../../../classroom/classes/access.ts';
import { assignmentPath, attemptPath, studentPath } from '../../../../classroom/gradebook/paths.ts';
import type { AttemptWork } from '../../../../classroom/gradebook/student-work.ts';
import { outOf } from '../../../../classroom/gradebook/words.ts';
import { LinkTabs } from '../../../kit/link-tabs.tsx';
import { Card, Muted, PageHeading, Row } from '../../../kit/page.tsx';
import { PageLink } from '../../../kit/page-link.tsx';
import { Badge, Note } from '../../../kit/status.tsx';
import { Time } from '../../../kit/time.tsx';
import { QuestionBody } from '../../../learn/quiz/question-body.tsx';
import { ReviewedAnswer } from '../../../learn/quiz/reviewed-answer.tsx';
import { ReplayedLab } from '../../../workbench/lab/assigned-lab.tsx';
import type { LabSite } from '../../../workbench/lab/lab-site.ts';
import { MarkForm } from '../marks/mark-form.tsx';
import styles from '../marks/marks.module.css';
import { OverrideButton } from '../marks/override-button.tsx';
import { Score } from '../score.tsx';
import { attemptScore, lateText, overrideProps } from './attempt-words.ts';

interface AnswerCardProps {
  of: Class;
  site: LabSite;
  answer: AttemptWork['answers'][number];
  number: number;
  isHandedIn: boolean;
}

function AnswerCard({ of, site, answer, number, isHandedIn }: AnswerCardProps) {
  const { id, review, lab, drill, points, maxPoints, awaitsMarking, isGrading, isMarked, markable, savedAt } = answer;
  const pending = awaitsMarking ? 'Awaiting marking' : isGrading && 'Being graded';
  return (
    <Card id={`q-${id}`} className={styles.anchored}>
      <div className={styles.top}>
        <h2>
          Question {number}{' '}
          {savedAt && (
            <Muted>
              saved <Time at={savedAt} zone={of.timeZone} />
            </Muted>
          )}
        </h2>
        {isHandedIn && (
          <Row>
            {isMarked && <Badge tone="accent">Marked by staff</Badge>}
            {pending ? <Badge tone="warn">{pending}</Badge> : <strong>{outOf(points, maxPoints)}</strong>}
          </Row>
        )}
      </div>
      <QuestionBody question={review.question} />
      {drill && (
        <Note>
          The drill is “{drill.title}”. <strong>The cause:</strong> {drill.cause}.
        </Note>
      )}
      {lab && <ReplayedLab lab={{ ...lab.shown, ...site }} submission={lab.submission} />}
      {!lab && review.question.type === 'lab' && <Muted>Not answered: the starter was not changed.</Muted>}
      <ReviewedAnswer review={review} />
      {isHandedIn && (
        <details className={styles.fold} open={awaitsMarking || markable.mark !== null}>
          <summary>Mark or comment</summary>
          <MarkForm classId={of.id} markable={markable} label={`Mark question ${number}`} />
        </details>
      )}
    </Card>
  );
}

function BrowsersNote({ times, zone }: { times: Date[]; zone: string }) {
  if (times.length < 2) return null;
  return (
    <Note>
      <p>
        This attempt was opened in {times.length} browsers. Another computer, a private window and cleared cookies each
        count as one.
      </p>
      <ol className={styles.browsers}>
        {times.map((at, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the list only grows at its end
          <li key={index}>
            First opened <Time at={at} zone={zone} />
          </li>
        ))}
      </ol>
    </Note>
  );
}

export function AttemptPage({
  of,
  site,
  attempt,
  student,
  column,
  entry,
  answers,
  browsers,
  isRegraded,
}: AttemptWork & { of: Class; site: LabSite }) {
  const { startedAt, submittedAt, state } = attempt;
  const late = submittedAt && lateText(column, entry, attempt);
  return (
    <>
      <PageHeading
        back={{ href: studentPath(of.id, student.id, column.id), label: `All the work of ${student.name}` }}
        title={student.name}
        lead={
          <>
            {attemptName(attempt.number)} at{' '}
            <PageLink href={assignmentPath(column, 'results')}>{column.title}</PageLink>:{' '}
            <strong>{attemptScore(attempt)}</strong>
            {late && `, ${late}`}. Started <Time at={startedAt} zone={of.timeZone} />
            {submittedAt &&
              `, and ${state === 'collected' ? 'ended by the clock' : state === 'inLesson' ? 'last updated' : 'handed in'} ${spanText(+submittedAt - +startedAt)} later`}
            .
          </>
        }
        actions={
          <>
            <Muted>In the gradebook:</Muted>
            <Score standing={entry.standing} />
            <OverrideButton {...overrideProps(column, student, entry)} />
          </>
        }
      />
      {entry.attempts.length > 1 && (
        <LinkTabs
          label="Attempts"
          tabs={entry.attempts.map(({ id, number }) => ({ href: attemptPath(of.id, id), label: attemptName(number) }))}
        />
      )}
      {state === 'lapsed' && (
        <Note>
          This attempt closed without being submitted, so it does not count. To let the student submit it, reopen it on
          the Live tab.
        </Note>
      )}
      {state === 'running' && <Note>This attempt is still running. These are the answers saved so far.</Note>}
      <BrowsersNote times={browsers} zone={of.timeZone} />
      {isRegraded && <Note>The assignment was regraded after this attempt began. These are the corrected keys.</Note>}
      {answers.map((answer, index) => (
        <AnswerCard
          site={site}
          key={answer.id}
          of={of}
          answer={answer}
          number={index + 1}
          isHandedIn={submittedAt !== null}
        />
      ))}
    </>
  );
}

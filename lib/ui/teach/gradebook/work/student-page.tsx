import { attemptName } from '../../../../classroom/assignments/wording.ts';
import type { Class } from '../../../../classroom/classes/access.ts';
import { assignmentPath, attemptPath } from '../../../../classroom/gradebook/paths.ts';
import type { StudentWork } from '../../../../classroom/gradebook/student-work.ts';
import { categoryName } from '../../../../classroom/gradebook/total.ts';
import { buttonClass } from '../../../kit/button.tsx';
import { Card, Muted, PageHeading, Row } from '../../../kit/page.tsx';
import { PageLink } from '../../../kit/page-link.tsx';
import { Badge, EmptyState, Note } from '../../../kit/status.tsx';
import { Time } from '../../../kit/time.tsx';
import { Subtotals } from '../../../learn/assignments/subtotals.tsx';
import { newDatesPath } from '../../assignments/late-joiners-note.tsx';
import { Figures } from '../lists.tsx';
import styles from '../marks/marks.module.css';
import { OverrideButton } from '../marks/override-button.tsx';
import { Score } from '../score.tsx';
import { attemptScore, lateText, overrideProps } from './attempt-words.ts';

type AssignmentCardProps = StudentWork['work'][number] & {
  of: Class;
  student: StudentWork['student'];
  category?: string;
  isDropped: boolean;
};

function AssignmentCard({ of, student, column, entry, category, isDropped }: AssignmentCardProps) {
  const { standing, attempts, counted, override, terms } = entry;
  const deadline = terms.dueAt ?? terms.closesAt;
  return (
    <Card id={column.id} className={`${styles.answer} ${styles.anchored}`}>
      <div className={styles.top}>
        <div>
          <h2>
            <PageLink href={assignmentPath(column, 'results')}>{column.title}</PageLink>
          </h2>
          <Muted>
            {category ? `${category} · weight` : 'Weight'} {column.weight}
            {deadline && ' · due '}
            {deadline && <Time at={deadline} zone={of.timeZone} />}
          </Muted>
        </div>
        <Row>
          {isDropped && <Badge>Dropped</Badge>}
          <Score standing={standing} />
          <OverrideButton {...overrideProps(column, student, entry)} />
        </Row>
      </div>
      {attempts.length > 0 && (
        <ul className={styles.attempts}>
          {attempts.map((attempt) => (
            <li key={attempt.id}>
              <Row>
                <PageLink href={attemptPath(of.id, attempt.id)}>{attemptName(attempt.number)}</PageLink>
                {attemptScore(attempt)}
                {attempts.length > 1 && counted?.attempts.some(({ id }) => id === attempt.id) && <Badge>Counts</Badge>}
                <Muted>{attempt.submittedAt && <Time at={attempt.submittedAt} zone={of.timeZone} />}</Muted>
                <span>{lateText(column, entry, attempt)}</span>
              </Row>
            </li>
          ))}
        </ul>
      )}
      {override?.comment && (
        <p className={styles.written}>
          <Muted>{override.markerName}:</Muted> {override.comment}
        </p>
      )}
    </Card>
  );
}

export function StudentPage({ of, student, work, total }: StudentWork & { of: Class }) {
  const { name, section, externalId, login, email, extraTime, removedAt, userId } = student;
  const facts = [section, externalId, login, email, extraTime !== 1 && `${extraTime}× time`];
  return (
    <>
      <PageHeading
        back={{ href: `/teach/${of.id}/gradebook`, label: 'Gradebook' }}
        title={name}
        lead={[...new Set(facts)].filter(Boolean).join(' · ')}
        actions={
          <>
            {!removedAt && !of.archivedAt && (
              <PageLink href={newDatesPath(of.id, student.id)} className={buttonClass()}>
                Give new dates
              </PageLink>
            )}
            <PageLink href={`/teach/${of.id}/audit?seat=${student.id}`} className={buttonClass()}>
              Changes to their grades
            </PageLink>
          </>
        }
      />
      {removedAt && <Note tone="warn">Removed from the roster. Their work is kept, and left out of exports.</Note>}
      {!removedAt && !userId && <Note>Nobody holds this seat, so they cannot hand anything in.</Note>}
      <Figures
        figures={{
          Total: total.percent === null ? '–' : `${total.percent.toFixed(1)}%`,
          Missing: total.missing,
          Excused: total.excused,
          'Awaiting marking': total.awaiting,
        }}
      />
      <Subtotals total={total} work={work.map(({ column }) => column)} />
      {work.length === 0 && <EmptyState title="Nothing is assigned yet" />}
      {work.map((each, index) => (
        <AssignmentCard
          key={each.column.id}
          of={of}
          student={student}
          {...each}
          category={categoryName(total, each.column)}
          isDropped={total.dropped.includes(index)}
        />
      ))}
    </>
  );
}

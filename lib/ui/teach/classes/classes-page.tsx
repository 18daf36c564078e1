import { canTeach, isAdministrator } from '../../../classroom/accounts/roles.ts';
import type { ClassCard } from '../../../classroom/classes/classes.ts';
import type { Viewer } from '../../../classroom/records.ts';
import { counted } from '../../../words/counted.ts';
import { buttonClass } from '../../kit/button.tsx';
import { Card, Muted, Page, PageHeading, Row } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Refresh } from '../../kit/refresh.tsx';
import { Badge, EmptyState, Note } from '../../kit/status.tsx';
import type { CourseChoice } from './class-fields.tsx';
import styles from './classes.module.css';
import { NewClass } from './new-class.tsx';

const APPROVAL_POLL_MS = 15_000;

const STANDINGS = {
  instructor: 'You teach',
  assistant: 'You assist',
  student: 'Student',
  waiting: 'Waiting for approval',
};

function ClassItem({ card, course }: { card: ClassCard; course?: string }) {
  const { id, title, counts, isSample, archivedAt } = card;
  const isWaiting = card.as === 'waiting' && !archivedAt;
  const isShut = archivedAt && !counts;
  return (
    <Card className={styles.card}>
      <h2>
        {isWaiting || isShut ? title : <PageLink href={`/${counts ? 'teach' : 'classes'}/${id}`}>{title}</PageLink>}
      </h2>
      <Muted>
        {isWaiting && 'Staff will match you to their roster.'}
        {isWaiting && course && ' You can start on the course meanwhile.'}
        {isShut && 'Its instructor has archived it. Your work is kept.'}
        {!isWaiting && !isShut && (course ?? 'Course not available')}
        {counts && ` · ${counted(counts.seats, 'student')}`}
      </Muted>
      <Row>
        {!isShut && <Badge tone={isWaiting ? 'warn' : 'neutral'}>{STANDINGS[card.as]}</Badge>}
        {archivedAt && <Badge tone="warn">Archived</Badge>}
        {isSample && <Badge tone="warn">Sample data</Badge>}
        {counts && !archivedAt && counts.joinRequests > 0 && (
          <Badge tone="accent">{counts.joinRequests} waiting to join</Badge>
        )}
      </Row>
    </Card>
  );
}

export function ClassesPage({
  viewer,
  classes,
  courses,
  titles,
  hasSharedBank,
}: {
  viewer: Viewer;
  classes: ClassCard[];
  courses: CourseChoice[];
  /** Of the courses that the viewer may read, by id. */
  titles: Record<string, string>;
  hasSharedBank: boolean;
}) {
  const actions = (
    <>
      {isAdministrator(viewer) && (
        <PageLink href="/administration" className={buttonClass()}>
          Administration
        </PageLink>
      )}
      {hasSharedBank && (
        <PageLink href="/bank" className={buttonClass()}>
          Question bank
        </PageLink>
      )}
      <PageLink
        href="/join"
        className={buttonClass({ variant: canTeach(viewer) || classes.length > 0 ? 'secondary' : 'primary' })}
      >
        Join with a code
      </PageLink>
      {canTeach(viewer) && <NewClass courses={courses} />}
    </>
  );
  return (
    <Page>
      <PageHeading title="Your classes" actions={actions} />
      {viewer.lmsRole === 'lapsed' && classes.some(({ as }) => as === 'instructor') && (
        <Note tone="warn">
          Your LMS no longer tells Warren that you teach, so the classes that you teach are closed to you. Nothing in
          them is lost. Open Warren from your course in the LMS, or ask Warren’s administrator to make you an
          instructor.
        </Note>
      )}
      {classes.length > 0 ? (
        <ul className={styles.cards}>
          {classes
            .toSorted((a, b) => Number(Boolean(a.archivedAt)) - Number(Boolean(b.archivedAt)))
            .map((card) => (
              <li key={card.id}>
                <ClassItem card={card} course={titles[card.course]} />
              </li>
            ))}
        </ul>
      ) : (
        <EmptyState title="No classes yet">
          {canTeach(viewer)
            ? 'Make a class, import its roster, and set the first assignment.'
            : 'If an instructor gave you a link or a code, use it to join. You need no class to take the course.'}
        </EmptyState>
      )}
      {classes.some(({ as, archivedAt }) => as === 'waiting' && !archivedAt) && <Refresh everyMs={APPROVAL_POLL_MS} />}
    </Page>
  );
}

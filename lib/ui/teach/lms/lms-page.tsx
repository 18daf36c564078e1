import { can, type StaffAccess } from '../../../classroom/classes/access.ts';
import type { LmsReport } from '../../../classroom/lti/report.ts';
import { counted } from '../../../words/counted.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import { Card, Muted, PageHeading, Row, Section } from '../../kit/page.tsx';
import { Refresh } from '../../kit/refresh.tsx';
import { EmptyState, Note } from '../../kit/status.tsx';
import { Time } from '../../kit/time.tsx';
import { AddTotal, Columns } from './columns.tsx';
import { CorrectMatch, Doubts, SecondSeats } from './matches.tsx';
import { lmsPath } from './paths.ts';
import { ScoreTable } from './score-table.tsx';
import { REFRESH_MS } from './states.ts';

type Props = { staff: StaffAccess; report: LmsReport };

const NAMES_SHOWN = 20;

function Roster({ staff, report }: Props) {
  const { members, unmatched, hasRoster, rosterReadAt, rosterProblem } = report;
  const names = unmatched.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const lead = (
    <>
      {counted(members.length, 'student')} from the LMS.{' '}
      {hasRoster
        ? 'Its roster is read every hour.'
        : 'It has not shared its roster, so students get their seats when they first open Warren. Moodle shares it once anyone opens a link that you have placed.'}{' '}
      {rosterReadAt && (
        <>
          The last time was <Time at={rosterReadAt} zone={staff.class.timeZone} />.
        </>
      )}
    </>
  );
  return (
    <Card>
      <Section title="Roster" lead={lead}>
        {rosterProblem && <Note tone="warn">{rosterProblem}</Note>}
        {unmatched.length > 0 && (
          <Note>
            No scores are sent for {counted(unmatched.length, 'seat')} that nobody in the LMS is matched to:{' '}
            {names.join('; ')}
            {unmatched.length > NAMES_SHOWN && ' and others'}.
          </Note>
        )}
        {can(staff, 'seat') && members.length > 0 && (
          <CorrectMatch
            classId={staff.class.id}
            members={members}
            unmatched={unmatched}
            canMerge={can(staff, 'edit')}
          />
        )}
      </Section>
    </Card>
  );
}

function Attention({ staff, report }: Props) {
  const { id, timeZone } = staff.class;
  const { problems, columns, takesScores, columnsProblem, pausedUntil, strays } = report;
  const doubts = report.members.filter(({ isDoubtful }) => isDoubtful);
  const newcomers = report.members.filter(({ mayHaveTwoSeats }) => mayHaveTwoSeats && strays.length > 0);
  return (
    <>
      {!takesScores && (
        <Note tone="warn">
          The LMS has not let Warren send scores. Its administrator can turn on the grade service in the tool’s
          settings. Then open a link to Warren again.
        </Note>
      )}
      {columnsProblem && <Note tone="warn">{columnsProblem}</Note>}
      {pausedUntil && (
        <Note>
          The LMS is busy or down. No score is lost, and Warren goes on at <Time at={pausedUntil} zone={timeZone} />.
        </Note>
      )}
      {doubts.length > 0 && can(staff, 'seat') && (
        <Section
          title="Seats to confirm"
          lead="Too little agrees for Warren to hand over these seats, or to send their scores."
        >
          <Doubts classId={id} members={doubts} />
        </Section>
      )}
      {newcomers.length > 0 && can(staff, 'seat') && (
        <Section
          title="Students who may have two seats"
          lead={`They got new seats, while nobody in the LMS matches ${counted(strays.length, 'seat')} that students have used. They can work, and their scores are sent once you have answered. Merging keeps the work of both seats.`}
        >
          <SecondSeats classId={id} members={newcomers} unmatched={strays} canMerge={can(staff, 'edit')} />
        </Section>
      )}
      {problems.length > 0 && (
        <Section
          title="Scores that need a look"
          lead="Warren keeps trying those that failed. It leaves a different grade in the LMS alone until the score changes here."
        >
          <ScoreTable
            label="Scores that need a look"
            scores={problems}
            itsClass={{ id, timeZone }}
            canSend={can(staff, 'edit')}
            titles={Object.fromEntries(columns.map((column) => [column.id, column.title]))}
          />
        </Section>
      )}
    </>
  );
}

export function LmsPage({ staff, report }: { staff: StaffAccess; report: LmsReport | null }) {
  if (!report) {
    return (
      <>
        <PageHeading title="LMS" />
        <EmptyState title="This class is not linked to an LMS">
          Add Warren to your course in the LMS, and open it there. Link your account when Warren asks, and choose this
          class.
        </EmptyState>
      </>
    );
  }
  const { title, lms, isSyncing, columns } = report;
  const isBusy = isSyncing || columns.some(({ counts }) => counts.waiting);
  const path = lmsPath(staff.class.id);
  const sync = can(staff, 'seat') && !report.isStopped && (
    <>
      <Muted role="status">{isSyncing && 'Syncing…'}</Muted>
      <ApiButton method="POST" path={`${path}/sync`}>
        Sync now
      </ApiButton>
    </>
  );
  return (
    <>
      <Refresh everyMs={isBusy ? REFRESH_MS.busy : REFRESH_MS.idle} />
      <PageHeading title="LMS" lead={`This class is linked to “${title}” in ${lms}.`} actions={sync} />
      <Attention staff={staff} report={report} />
      <Columns staff={staff} report={report} />
      <AddTotal staff={staff} report={report} />
      <Roster staff={staff} report={report} />
      {can(staff, 'manage') && (
        <Row>
          <ApiButton
            method="DELETE"
            path={path}
            variant="ghost"
            confirm={{
              title: `Unlink “${title}”?`,
              text: 'Seats and work stay here, and grades stay in the LMS. Students cannot come in by its links, and no scores are sent, until an instructor links the course again.',
              action: 'Unlink',
            }}
          >
            Unlink this course
          </ApiButton>
        </Row>
      )}
    </>
  );
}

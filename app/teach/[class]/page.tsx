import { type ClassProps, staffPage } from '@/app/request.ts';
import { assignmentsOf } from '@/lib/classroom/assignments/schedule.ts';
import { can } from '@/lib/classroom/classes/access.ts';
import { lateJoiners } from '@/lib/classroom/teaching/late-joiner.ts';
import { talliesOf } from '@/lib/classroom/teaching/tally.ts';
import { buttonClass } from '@/lib/ui/kit/button.tsx';
import { PageHeading, Row } from '@/lib/ui/kit/page.tsx';
import { PageLink } from '@/lib/ui/kit/page-link.tsx';
import { EmptyState } from '@/lib/ui/kit/status.tsx';
import { ArchivedAssignments, AssignmentTable } from '@/lib/ui/teach/assignments/assignment-table.tsx';
import { LateJoinersNote } from '@/lib/ui/teach/assignments/late-joiners-note.tsx';

export const metadata = { title: 'Assignments' };

export default async function Page(props: ClassProps) {
  const staff = await staffPage(props);
  const { id, timeZone, archivedAt } = staff.class;
  const planned = await assignmentsOf(id, 'planned');
  const tallies = await talliesOf(id, planned);
  const joiners = can(staff, 'extend') ? await lateJoiners(id, planned) : [];
  const archived = await assignmentsOf(id, 'archived');
  const create = can(staff, 'edit') && (
    <Row>
      {tallies.length === 0 && (
        <PageLink href={`/teach/${id}/plan/new`} className={buttonClass({ variant: 'primary' })}>
          Plan the term
        </PageLink>
      )}
      <PageLink
        href={`/teach/${id}/assignments/new`}
        className={buttonClass({ variant: tallies.length > 0 ? 'primary' : 'secondary' })}
      >
        New assignment
      </PageLink>
    </Row>
  );
  return (
    <>
      <PageHeading title="Assignments" actions={tallies.length > 0 && create} />
      <LateJoinersNote classId={id} students={joiners} />
      {tallies.length > 0 ? (
        <AssignmentTable tallies={tallies} zone={timeZone} isArchived={archivedAt !== null} />
      ) : (
        <EmptyState title={archived.length > 0 ? 'Nothing is assigned now' : 'Nothing is assigned yet'} action={create}>
          An assignment is a quiz, a lab or a lesson, with its dates and rules. Students come from the{' '}
          <PageLink href={`/teach/${id}/roster`}>roster</PageLink>.
        </EmptyState>
      )}
      <ArchivedAssignments assignments={archived} zone={timeZone} />
    </>
  );
}
